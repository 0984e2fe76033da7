// A link to a simulated board. There is one to a program.
#ifndef SIMULATED_H
#define SIMULATED_H

#include <stdbool.h>

#include "link.h"
#include "sim/board/chip.h"

// With `stats`, reports each reply's cycles, and at exit the peak stack, on standard error.
link_t *simulated_link_open(chip_t *chip, bool stats);

// Passes on a result of chip_run(), unless the chip has failed: that ends the program.
int exit_if_chip_failed(const chip_t *chip, int result);

#endif
