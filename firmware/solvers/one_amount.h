// The solver for one amount with a tap. The accounts give the exact distance from any state to the
// goal, so it needs no search over states. docs/solvers.md explains and proves it.
#ifndef ONE_AMOUNT_H
#define ONE_AMOUNT_H

#include "potfuls.h"

// Whether there is a tap, and the goal is one amount in any pot or in one named pot.
bool pots_has_a_tap_and_one_amount(const puzzle_t *puzzle);

// For such a puzzle, with a full table. The goal does not hold at the start, and is not impossible
// at a glance. It may refuse a plan of 510 moves or more.
void pots_one_amount_solve(potfuls_t *table, result_t *result);

// Tries one more move, and returns it if it is the next of a plan with that many moves left.
// Otherwise it returns NO_MOVE.
move_t pots_one_amount_try_next_move(potfuls_t *table, uint16_t moves_left);

#endif
