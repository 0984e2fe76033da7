// Baseline: pour each way and count. It finds the length alone, and needs no memory.
#include <stddef.h>

#include "firmware/puzzle/two_pot_search.h"

static uint8_t gcd(uint8_t a, uint8_t b)
{
    while (b != 0) {
        const uint8_t rest = a % b;

        a = b;
        b = rest;
    }
    return a;
}

static uint16_t count_one_way(uint8_t source_size, uint8_t sink_size, uint8_t target)
{
    uint8_t source = source_size;
    uint8_t sink = 0;
    uint16_t length = 1;

    for (; source != target && sink != target; length++) {
        const uint8_t room = (uint8_t)(sink_size - sink);

        if (source == 0) {
            source = source_size;
        } else if (room == 0) {
            sink = 0;
        } else {
            const uint8_t poured = source < room ? source : room;

            source = (uint8_t)(source - poured);
            sink = (uint8_t)(sink + poured);
        }
    }
    return length;
}

uint8_t search_solve(uint8_t a, uint8_t b, uint8_t target, const move_t **moves)
{
    *moves = NULL;
    if (target % gcd(a, b) != 0) {
        return 0;
    }

    const uint16_t forward = count_one_way(a, b, target);
    const uint16_t backward = count_one_way(b, a, target);

    return (uint8_t)(forward < backward ? forward : backward);
}
