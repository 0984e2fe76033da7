// A shortest plan, whichever solver finds it: its length, then move after move.
#ifndef PLAN_H
#define PLAN_H

#include "result.h"
#include "two_pot_search.h"

// Settles the outcome, unless that takes the general search: then it stays open, and the caller
// runs that search on the result. A plan lasts until the workspace is used again.
void plan_find(puzzle_t *puzzle, uint8_t workspace[TWO_POT_WORKSPACE_BYTES], result_t *result);

// Makes the plan's next move in the puzzle's pots, counts its length down, and returns the move.
move_t plan_take_move(puzzle_t *puzzle, result_t *result);

#endif
