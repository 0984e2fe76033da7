// Proofs that a goal is impossible which need no search, and so work for pots of any size.
#ifndef GLANCE_H
#define GLANCE_H

#include "../puzzle/result.h"

// For a goal that does not hold at the start. If it returns true, it has set the reason.
bool pots_impossible_at_a_glance(const puzzle_t *puzzle, result_t *result);

#endif
