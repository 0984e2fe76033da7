#include "memo.h"

#include <string.h>

bool pots_memo_open(memo_t *memo, const scaled_t *scaled)
{
    const uint8_t entry_bytes = (uint8_t)(1 + scaled->key_bytes);
    uint8_t *entry = memo->end;

    memo->entries = (uint16_t)((uint16_t)(entry - memo->first) / entry_bytes);
    for (uint16_t left = memo->entries; left != 0; left--) {
        *(entry -= entry_bytes) = 0;
    }
    return memo->entries != 0;
}

NOINLINE bool pots_memo_enter(const memo_t *memo, scaled_t *scaled, uint8_t moves_left)
{
    pots_scaled_write_key(scaled);

    const uint16_t hash = (uint16_t)pots_scaled_hash(scaled, scaled->key);
    const uint16_t place = (uint16_t)((uint32_t)hash * memo->entries >> 16);
    uint8_t *const entry = memo->end - (size_t)(place + 1U) * (1U + scaled->key_bytes);

    if (entry < memo->first) {
        return true;
    }
    if (*entry >= moves_left && memcmp(entry + 1, scaled->key, scaled->key_bytes) == 0) {
        return false;
    }
    *entry = moves_left;
    memcpy(entry + 1, scaled->key, scaled->key_bytes);
    return true;
}
