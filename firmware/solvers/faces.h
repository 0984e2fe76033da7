// The general search's set of visited states. Every move leaves a pot empty or full, so only the
// faces of the grid of levels are reached, and only they get bits.
#ifndef FACES_H
#define FACES_H

#include "../puzzle/puzzle.h"

// A bit's place is a uint16_t.
#define FACES_BYTES_MAX (UINT16_MAX / 8)

// In bytes, counted in the puzzle's unit.
typedef struct {
    uint8_t level;
    uint8_t size;
} small_pot_t;

// The two faces on which one pot is empty or full.
typedef struct {
    uint16_t first_bit;
    uint8_t axis[POTS_MAX]; // each pot's size if its level is one of their axes, or else 0
} face_t;

typedef struct {
    face_t of_pot[POTS_MAX];
    uint8_t *bitset;
} faces_t;

// Gives each face its place in the bitset, and returns how many bytes they take. The places hold
// only if that is at most FACES_BYTES_MAX.
uint32_t pots_faces_lay_out(faces_t *faces, const small_pot_t *first, const small_pot_t *end,
                            bool total_is_fixed);

// Marks the pots' levels, and returns false if they were marked already. The array has POTS_MAX.
bool pots_faces_mark(const faces_t *faces, const small_pot_t *first, const small_pot_t *end);

#endif
