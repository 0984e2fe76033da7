// hal.h on the host: the test plays the interrupt, and reads what was sent.
#ifndef FAKE_HAL_H
#define FAKE_HAL_H

#include <stdbool.h>
#include <stddef.h>

// Up to a megabyte; at first it is an Uno's. The sanitizer sees any step outside it.
void fake_hal_set_workspace(size_t bytes);

// Empties the input buffer and the output.
void fake_hal_reset(void);

// Runs `firmware` until it returns or waits for input. Each time it rests, or lets interrupts in,
// `interrupt` is called if there is one. It may deliver bytes, and returns false if none will come.
void fake_hal_run(void (*firmware)(void), bool (*interrupt)(bool resting));

// What was sent since the last call.
const char *fake_hal_take_output(void);

#endif
