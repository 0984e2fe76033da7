// The wall clock, and a simulated chip kept in step with it.
#ifndef PACE_H
#define PACE_H

#include <stdint.h>

#include "chip.h"

enum {
    // How often to wake and catch up: too short to notice, too long to cost anything.
    PACE_TICK_MS = 5,
};

typedef struct {
    uint64_t wall_ms;
    uint64_t cycle; // that goes with wall_ms
} pace_t;

uint64_t wall_clock_ms(void);

// Like chip_run(), up to the cycle that is due now. A zeroed pace starts from now.
int pace_run(pace_t *pace, chip_t *chip);

// What is left of the tick that began at that time.
int pace_pause_ms(uint64_t tick_start_ms);

#endif
