// A link to a simulated board. There is one to a program.
#ifndef LINK_SIM_H
#define LINK_SIM_H

#include <stdbool.h>

#include "chip.h"
#include "link.h"

// With `stats`, reports each reply's cycles, and at exit the peak stack, on standard error.
link_t *link_sim_open(chip_t *chip, bool stats);

// Passes on a result of chip_run(), unless the chip has failed: that ends the program.
int leave_if_failed(const chip_t *chip, int result);

#endif
