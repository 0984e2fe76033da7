// The general search's set of visited states. Every move leaves a pot empty or full, so only the
// faces of the grid of levels are reached, and only they get bits.
#ifndef FACES_H
#define FACES_H

#include "puzzle.h"

// A pot as the general search keeps it: in bytes, counted in the puzzle's unit.
typedef struct {
    uint8_t level;
    uint8_t size;
    uint8_t start;
    bool has_goal;
    uint8_t goal;

    // The two faces on which this pot is empty or full: where their bits start, and each pot's size
    // if its level is one of their axes, or else 0.
    uint16_t first_bit;
    uint8_t axis[POTS_MAX];
} small_pot_t;

// Gives each face its place in the bitset, and returns how many bytes they take. The places hold
// only if that is at most FACES_BYTES_MAX.
uint32_t faces_lay_out(small_pot_t *first, const small_pot_t *end, bool total_is_fixed);

#define FACES_BYTES_MAX (UINT16_MAX / 8)

// Marks the pots' levels, and returns false if they were marked already. The array has POTS_MAX.
bool faces_mark(uint8_t *bitset, const small_pot_t *first, const small_pot_t *end);

#endif
