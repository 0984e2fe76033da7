// The host's wall clock.
#ifndef CLOCK_H
#define CLOCK_H

#include <stdint.h>

enum {
    // How often a loop that serves a board wakes: too short to notice, too long to cost anything.
    CLOCK_TICK_MS = 5,
};

uint64_t clock_now_ms(void);

// What is left of the tick that began at that time.
int clock_rest_of_tick_ms(uint64_t tick_start_ms);

#endif
