// A copy of the puzzle, counted in the result's unit, in which deepening and the sparse search make
// their moves. They remember a state by its key: the levels, in as few bytes as the largest needs.
#ifndef SCALED_H
#define SCALED_H

#include "../puzzle/euclid.h"

typedef struct {
    uint8_t level_bytes;
    uint8_t key_bytes;
    uint8_t key[POTS_MAX * sizeof(uint32_t)];
    puzzle_t puzzle;
} scaled_t;

// The goal's amounts are multiples of the result's unit.
void pots_scaled_start(scaled_t *scaled, const result_t *result);

// Sets `key` from the pots' levels, and the levels from a key.
void pots_scaled_write_key(scaled_t *scaled);
void pots_scaled_read_key(scaled_t *scaled, const uint8_t *key);

place_t pots_scaled_hash(const scaled_t *scaled, const uint8_t *key);

#endif
