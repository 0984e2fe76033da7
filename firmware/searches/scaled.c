#include "scaled.h"

// The number of places over the golden ratio, which spreads near keys far apart.
#define HASH_FACTOR ((place_t)(UINT32_C(0x9E3779B9) >> (32 - PLACE_BITS)))

NOINLINE static void scale(uint32_t *litres, const result_t *result)
{
    if (*litres != ANY_LEVEL) {
        *litres = pots_in_units(result, *litres);
    }
}

NOINLINE void pots_scaled_start(scaled_t *scaled, const result_t *result)
{
    puzzle_t *const puzzle = &scaled->puzzle;

    *puzzle = *result->puzzle;
    scale(&puzzle->amount, result);
    FOR_EACH_POT (pot, puzzle) {
        scale(&pot->size, result);
        scale(&pot->level, result);
        scale(&pot->goal, result);
    }
    scaled->level_bytes = 0;
    for (uint32_t rest = pots_largest_size(puzzle); rest != 0; rest >>= 8) {
        scaled->level_bytes++;
    }
    scaled->key_bytes = (uint8_t)(puzzle->pots * scaled->level_bytes);
}

void pots_scaled_write_key(scaled_t *scaled)
{
    const uint8_t level_bytes = scaled->level_bytes;
    uint8_t *key = scaled->key;

    FOR_EACH_POT (pot, &scaled->puzzle) {
        uint32_t level = pot->level;

        for (uint8_t left = level_bytes; left != 0; left--, level >>= 8) {
            *key++ = (uint8_t)level;
        }
    }
}

void pots_scaled_read_key(scaled_t *scaled, const uint8_t *key)
{
    FOR_EACH_POT (pot, &scaled->puzzle) {
        uint32_t level = 0;

        for (uint8_t left = scaled->level_bytes; left != 0; left--) {
            level = level << 8 | key[left - 1];
        }
        pot->level = level;
        key += scaled->level_bytes;
    }
}

NOINLINE place_t pots_scaled_hash(const scaled_t *scaled, const uint8_t *key)
{
    place_t hash = 0;

    for (uint8_t left = scaled->key_bytes; left != 0; left--) {
        hash = (place_t)((hash + *key++) * HASH_FACTOR);
    }
    return hash ^ hash >> PLACE_BITS / 2; // a product's low bits are its poorest
}
