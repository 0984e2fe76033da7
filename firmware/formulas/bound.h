// How many moves are at least still to come, for a total or for named pots, with a tap. The bound
// holds for every state on the wanted plan, which is all that a search needs.
#ifndef BOUND_H
#define BOUND_H

#include "accounts.h"

#define BOUND_WORK_MAX 42000 // for one state

// What the bound knows of one set of pots.
typedef struct {
    litres_t sizes; // together
    uint8_t count;

    // If they are all partly full.
    litres_t water;
    uint8_t pours_of_latest; // if the latest recipe uses just that water
    uint8_t pours_so_far;    // if all recipes up to the latest use it between them
} set_facts_t;

// Private to bound.c, but for `work`.
typedef struct {
    work_t work; // that the last state took

    const potfuls_t *table;
    const puzzle_t *puzzle;
    pot_set_t unnamed;
    pot_set_t with_recipe; // the pots whose goal is partly full

    // Of the state that is being bounded.
    accounts_t accounts;
    pot_set_t partly_full;
    pot_set_t untouched; // of those
    pot_set_t off_goal;
    litres_t total;

    set_facts_t of[]; // each set of the puzzle's pots; for a total, just the empty one
} bound_t;

// Given a table. For an amount in any pot there is no bound.
static inline bool bound_suits(const puzzle_t *puzzle)
{
    return puzzle->goal_kind != GOAL_ANY_POT;
}

// With its array, which grows with the number of pots.
size_t pots_bound_bytes(const puzzle_t *puzzle);

// The table is full. The puzzle is counted in the table's unit, and its goal fits its pots.
void pots_bound_start(bound_t *bound, const potfuls_t *table, const puzzle_t *puzzle);

// Returns the bound for the puzzle's levels as they now are. `untouched` has the pots that no move
// has used. To save work, it may return early with any count of moves that is above `limit`.
uint8_t pots_bound_moves(bound_t *bound, pot_set_t untouched, uint8_t limit);

#endif
