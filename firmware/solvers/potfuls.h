// The table of potfuls, for one amount with a tap. It gives the exact distance from any state to
// the goal, and so needs no search over states. docs/solvers.md explains and proves it.
#ifndef POTFULS_H
#define POTFULS_H

#include "choices.h"
#include "result.h"

#define POTFULS_UNKNOWN UINT8_MAX // as an entry; also the round after the last

enum {
    POT_PARTS_MAX = 3, // the ways in which a pot can enter an account
};

// Counted in the result's unit, as are all litres here.
typedef struct {
    int16_t size;
    int16_t level;
} table_pot_t;

// Private to potfuls.c and accounts.c. It lies in the workspace, because the plan is found as it is
// taken.
typedef struct potfuls {
    table_pot_t pots[POTS_MAX]; // those that the puzzle lacks have size 0
    int16_t amount;
    pot_set_t holders; // the pots in which a shortest plan may yet leave the amount

    // For filling the table.
    int16_t largest;
    int16_t capacity;
    int16_t next_entry;
    uint8_t round;
    bool round_found_any;
    bool has_overflowed; // so an unknown entry proves nothing

    // For the accounts, as the stack has no room for them.
    int16_t parts[POTS_MAX][POT_PARTS_MAX];
    uint8_t part_count[POTS_MAX];

    // For the plan.
    choices_t choices;
    pot_set_t untouched;

    uint8_t fewest[]; // potfuls that make each number of litres, up to the capacity
} potfuls_t;

// The goal does not hold at the start, and is not impossible at a glance. It refuses the puzzle
// unless there is a tap, the goal is one amount in any pot or in one named pot, and the table fits.
void pots_potfuls_start(potfuls_t *table, uint16_t workspace_bytes, const puzzle_t *puzzle,
                        result_t *result);

// Call it for as long as the result's outcome is open. It may refuse a plan of 510 moves or more.
void pots_potfuls_step(potfuls_t *table, result_t *result);

// Tries one more move, and returns it if it is the next of a plan with that many moves left.
// Otherwise it returns NO_MOVE.
move_t pots_potfuls_try_next_move(potfuls_t *table, uint16_t moves_left);

#endif
