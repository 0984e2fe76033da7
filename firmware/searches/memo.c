#include "memo.h"

#include <string.h>

// A large workspace allows more work, and so has use for more than an AVR's memo. That extra stays
// small all the same, since even a tiny puzzle must wait while it is cleared.
#define USUAL_BYTES       8192
#define EXTRA_BYTES_MAX   (UINT32_C(512) * 1024)
#define MEGABYTES_FOR_MAX 24 // which a row of `all` still has in a race on a PC

bool pots_memo_open(memo_t *memo, const scaled_t *scaled)
{
    const uint8_t entry_bytes = (uint8_t)(1 + scaled->key_bytes);
    const size_t bytes = (size_t)(memo->end - memo->first);
    const wide_t extra = (wide_t)bytes >> 20 >= MEGABYTES_FOR_MAX ? EXTRA_BYTES_MAX : bytes / 512;
    const size_t wanted = USUAL_BYTES + (MEMORY_IS_SMALL ? 0 : (size_t)extra);
    uint8_t *entry = memo->end;

    memo->entries = (place_t)(LESSER(bytes, wanted) / entry_bytes);
    for (place_t left = memo->entries; left != 0; left--) {
        *(entry -= entry_bytes) = 0;
    }
    return memo_is_open(memo);
}

NOINLINE bool pots_memo_enter(const memo_t *memo, scaled_t *scaled, uint8_t moves_left)
{
    pots_scaled_write_key(scaled);

    const place_t hash = pots_scaled_hash(scaled, scaled->key);
    const place_t place = (place_t)((wide_t)hash * memo->entries >> PLACE_BITS);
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
