#include "pace.h"

#include "sim/clock.h"

enum {
    // A host that falls further behind lets the time go, so that it stays quick to respond.
    LAG_MAX_MS = 2 * CLOCK_TICK_MS,
};

int pace_run(pace_t *pace, chip_t *chip)
{
    const int byte = chip_run(chip, pace->cycle);

    // The goal moves only when it is reached, so even a slow host gets to CHIP_QUIET.
    if (byte == CHIP_QUIET) {
        const uint64_t now = clock_now_ms();
        const uint64_t elapsed = now - pace->wall_ms;

        if (pace->wall_ms == 0) {
            pace->cycle = chip_cycle(chip);
        } else {
            pace->cycle += chip_cycles_in_ms(chip, elapsed < LAG_MAX_MS ? elapsed : LAG_MAX_MS);
        }
        pace->wall_ms = now;
    }
    return byte;
}
