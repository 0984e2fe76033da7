// How many moves are at least still to come, for a total or for named pots, with a tap. The bound
// holds for every state on the tie rule's plan, which is all that a search needs. docs/deepening.md
// says why.
#ifndef BOUND_H
#define BOUND_H

#include "potfuls.h"

// Private to bound.c, but for `work`.
typedef struct {
    uint16_t work; // that the last bound took

    potfuls_t *table;
    const puzzle_t *puzzle;
    pot_set_t unnamed;
    pot_set_t holders; // the pots whose goal is partly full

    // Of the last state.
    pot_set_t partly_full;
    pot_set_t untouched; // of those
    uint8_t pours;

    // For each set of pots: their sizes together. For each set of partly full pots: their water
    // together, the pours of one account that takes it, and those of all accounts so far.
    int16_t sizes[POT_SETS];
    int16_t water[POT_SETS];
    uint8_t account[POT_SETS];
    uint8_t accounts[POT_SETS];
} bound_t;

// The table is full. The puzzle is counted in the table's unit, and its goal fits its pots.
void pots_bound_start(bound_t *bound, potfuls_t *table, const puzzle_t *puzzle);

// For the puzzle's pots as they are, of which those are untouched by any move. A bound above the
// limit may be given as any number that is.
uint8_t pots_bound(bound_t *bound, pot_set_t untouched, uint8_t limit);

#endif
