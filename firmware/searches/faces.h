// The general search's set of visited states. Every move leaves a pot empty or full, so only the
// faces of the grid of levels are reached, and only they get bits.
#ifndef FACES_H
#define FACES_H

#include "../puzzle/choices.h"
#include "../puzzle/euclid.h"

// A pot of the general search, counted in the puzzle's unit.
typedef struct {
    level_t level;
    level_t size;
    level_t start;

    // The two faces on which it is the first pot to be empty or full.
    pot_set_t axes; // the pots whose levels tell their cells apart
    size_t first_bit;

    water_t goal; // its own, or the puzzle's amount if no pots are named
} small_pot_t;

// Gives each pot its size, and its faces their place in the bitset; with NULL it only counts.
// Returns the bitset's bytes, or SIZE_MAX if a size_t may not count its bits or a pot is above
// LEVEL_MAX.
size_t pots_faces_lay_out(const result_t *result, small_pot_t *pots);

// Marks the pots' levels, and returns false if they were marked already. The bitset starts where
// the pots end.
bool pots_faces_mark(const small_pot_t *first, small_pot_t *end);

#endif
