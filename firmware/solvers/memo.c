#include "memo.h"

#include <string.h>

// 65536 over the golden ratio, which spreads near keys far apart.
#define HASH_FACTOR 40503U

void pots_memo_start(memo_t *memo, const puzzle_t *puzzle, uint8_t *first, uint16_t bytes)
{
    memo->level_bytes = 0;
    for (uint32_t rest = pots_largest_size(puzzle); rest != 0; rest >>= 8) {
        memo->level_bytes++;
    }
    memo->entry_bytes = (uint8_t)(1 + puzzle->pots * memo->level_bytes);
    memo->first = memo->start = first;
    memo->entries = (uint16_t)(bytes / memo->entry_bytes);
    for (uint16_t left = memo->entries; left != 0; left--, first += memo->entry_bytes) {
        *first = 0;
    }
}

// Returns the key's hash.
static uint16_t write_key(memo_t *memo, const puzzle_t *puzzle)
{
    uint8_t *key = memo->key;
    uint16_t hash = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        uint32_t level = pot->level;

        hash = (uint16_t)((hash + (uint16_t)level) * HASH_FACTOR);
        for (uint8_t left = memo->level_bytes; left != 0; left--, level >>= 8) {
            *key++ = (uint8_t)level;
        }
    }
    return hash;
}

NOINLINE bool pots_memo_enter(memo_t *memo, const puzzle_t *puzzle, uint8_t moves_left)
{
    const uint16_t place = (uint16_t)((uint32_t)write_key(memo, puzzle) * memo->entries >> 16);
    uint8_t *const entry = memo->start + (size_t)place * memo->entry_bytes;
    const size_t key_bytes = memo->entry_bytes - 1U;

    if (entry < memo->first) {
        return true;
    }
    if (*entry >= moves_left && memcmp(entry + 1, memo->key, key_bytes) == 0) {
        return false;
    }
    *entry = moves_left;
    memcpy(entry + 1, memo->key, key_bytes);
    return true;
}
