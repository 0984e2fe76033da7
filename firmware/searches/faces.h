// The general search's set of visited states. Every move leaves a pot empty or full, so only the
// faces of the grid of levels are reached, and only they get bits.
#ifndef FACES_H
#define FACES_H

#include <stddef.h>

#include "../puzzle/choices.h"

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

// Gives each face its place in the bitset, and returns how many bytes they take. That is SIZE_MAX
// if a size_t may not count their bits.
size_t pots_faces_lay_out(small_pot_t *first, const small_pot_t *end, bool total_is_fixed);

// Marks the pots' levels, and returns false if they were marked already. The bitset starts where
// the pots end.
bool pots_faces_mark(const small_pot_t *first, small_pot_t *end);

#endif
