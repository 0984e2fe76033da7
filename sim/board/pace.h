// Keeps a simulated chip in step with the wall clock.
#ifndef PACE_H
#define PACE_H

#include <stdint.h>

#include "chip.h"

typedef struct {
    uint64_t wall_ms;
    uint64_t cycle; // that goes with wall_ms
} pace_t;

// Like chip_run(), up to the cycle that is due now. A zeroed pace starts from now.
int pace_run(pace_t *pace, chip_t *chip);

#endif
