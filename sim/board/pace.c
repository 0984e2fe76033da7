#include "pace.h"

#include <time.h>

enum {
    // A host that falls further behind lets the time go, so that it stays quick to respond.
    LAG_MAX_MS = 2 * PACE_TICK_MS,
};

uint64_t wall_clock_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

int pace_run(pace_t *pace, chip_t *chip)
{
    const int byte = chip_run(chip, pace->cycle);

    // The goal moves only when it is reached, so even a slow host gets to CHIP_QUIET.
    if (byte == CHIP_QUIET) {
        const uint64_t now = wall_clock_ms();
        const uint64_t elapsed = now - pace->wall_ms;

        if (pace->wall_ms == 0) {
            pace->cycle = chip->avr->cycle;
        } else {
            pace->cycle += chip_cycles_in_ms(chip, elapsed < LAG_MAX_MS ? elapsed : LAG_MAX_MS);
        }
        pace->wall_ms = now;
    }
    return byte;
}

int pace_pause_ms(uint64_t tick_start_ms)
{
    const uint64_t used = wall_clock_ms() - tick_start_ms;

    return used < PACE_TICK_MS ? PACE_TICK_MS - (int)used : 0;
}
