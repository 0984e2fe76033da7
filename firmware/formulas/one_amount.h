// The method for one amount with a tap. The accounts give the exact distance from any state to the
// goal, so it needs no search over states. docs/potfuls.md explains and proves it.
#ifndef ONE_AMOUNT_H
#define ONE_AMOUNT_H

#include "accounts.h"

// The distance from one state to the goal. It is measured for one holder in each step.
typedef struct {
    accounts_t accounts;
    pot_set_t unmeasured;
    uint16_t distance; // the least so far
    pot_set_t nearest; // the holders that have it
} measure_t;

// Private to one_amount.c. The plan's moves come from it, so it must last as long as they do.
typedef struct one_amount {
    const potfuls_t *table;
    measure_t measure;

    // Of the state that the plan has come to.
    pot_set_t candidates; // the holders with which a shortest plan may yet end
    pot_set_t untouched;
    choices_t choices;
    move_t trial; // the choice whose state is being measured, or NO_MOVE
} one_amount_t;

// Whether the goal is one amount, in any pot or in one named pot.
bool pots_one_amount_suits(const puzzle_t *puzzle);

// For such a puzzle with a tap, and its full table. The goal does not hold at the start, and is not
// impossible at a glance.
void pots_one_amount_start(one_amount_t *method, const potfuls_t *table, const result_t *result);

// Call it for as long as the result's outcome is open. It may pass on a plan of 510 moves or more.
void pots_one_amount_step(one_amount_t *method, result_t *result);

// Works a little on the next move of the result's plan, and returns NO_MOVE until that is known.
// The moves before it have been made in the puzzle.
move_t pots_one_amount_seek_move(one_amount_t *method, const result_t *result);

#endif
