// The reply to a puzzle with `all` in its goal: a row for each amount, and the hardest.
#ifndef ALL_H
#define ALL_H

#include "../puzzle/result.h"

// The position is that of `all` in the goal, from 1.
void print_all_amounts(result_t *result, uint8_t position);

#endif
