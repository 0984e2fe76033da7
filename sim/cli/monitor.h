// A Serial Monitor for a sketch that is not Pots: lines from standard input go to its Serial, and
// what it prints goes to standard output.
#ifndef MONITOR_H
#define MONITOR_H

#include "sim/board/chip.h"

// Returns when the input has ended. A sketch that halts or crashes ends the program.
void monitor_sketch(chip_t *chip);

#endif
