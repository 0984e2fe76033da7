// What a move does to two pots. The includer first defines litres_t, wide enough for both pots
// together: the search takes bytes, because 32 bits would double its time on an 8-bit chip.
#ifndef RULES_H
#define RULES_H

#include "puzzle.h"

static ALWAYS_INLINE void apply_move(litres_t litres[2], const litres_t capacity[2], move_t move)
{
    const uint8_t pot = move % 2;
    const uint8_t other = !pot;

    if (move < DROP_1) {
        litres[pot] = capacity[pot];
    } else if (move < POUR_1_2) {
        litres[pot] = 0;
    } else {
        const litres_t total = (litres_t)(litres[0] + litres[1]);

        litres[other] = total < capacity[other] ? total : capacity[other];
        litres[pot] = (litres_t)(total - litres[other]);
    }
}

#endif
