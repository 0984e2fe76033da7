// The method for two pots of any size that start empty, with a tap. A shortest plan moves water
// one way only, so a congruence gives its length and the pots give its next move (docs/solvers.md).
#ifndef ARITHMETIC_H
#define ARITHMETIC_H

#include "../puzzle/euclid.h"

// Whether the puzzle has two empty pots and a tap.
bool pots_arithmetic_suits(const puzzle_t *puzzle);

// The goal does not hold at the start, and is not impossible at a glance. It can then be reached.
// The pots serve as scratch, and end empty. The workspace takes the one plan that is not one-way.
void pots_arithmetic_solve(puzzle_t *puzzle, move_t workspace[2], result_t *result);

move_t pots_arithmetic_next_move(const puzzle_t *puzzle, uint8_t source);

#endif
