// How many moves are at least still to come, for a total or for named pots, with a tap. The bound
// holds for every state on the tie rule's plan, which is all that a search needs. docs/deepening.md
// says why.
#ifndef BOUND_H
#define BOUND_H

#include "accounts.h"

#define BOUND_EFFORT_MAX 42000 // for one state

// What the bound knows of one set of pots.
typedef struct {
    int16_t sizes; // together
    uint8_t count;
    uint8_t ways; // three for each pot, multiplied; 255 stands for more

    // If they are all partly full.
    int16_t water;
    uint8_t recipe;  // the pours of one recipe that takes that water
    uint8_t recipes; // and of all recipes so far
} set_facts_t;

// Private to bound.c, but for `effort`.
typedef struct {
    uint16_t effort; // that the last state took, in about an Uno's cycles

    const potfuls_t *table;
    const puzzle_t *puzzle;
    pot_set_t unnamed;
    pot_set_t measured; // the pots whose goal is partly full

    // Of the last state.
    accounts_t accounts;
    pot_set_t partly_full;
    pot_set_t untouched; // of those
    int16_t total;
    bool has_pours;
    uint8_t pours;
    uint8_t fills_and_drops;

    set_facts_t of[]; // each set of the puzzle's pots; for a total, just the empty one
} bound_t;

// With its array, which grows with the number of pots.
size_t pots_bound_bytes(const puzzle_t *puzzle);

// The table is full. The puzzle is counted in the table's unit, and its goal fits its pots.
void pots_bound_start(bound_t *bound, const potfuls_t *table, const puzzle_t *puzzle);

// Works the bound out for the puzzle's pots as they now are, of which those are untouched by any
// move. A bound above the limit may be given as a lower one that is above it too.
uint8_t pots_bound_update(bound_t *bound, pot_set_t untouched, uint8_t limit);

#endif
