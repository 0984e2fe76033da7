// A puzzle and its moves. Arrays have pot 1 at index 0, and pot 2 at index 1.
#ifndef PUZZLE_H
#define PUZZLE_H

#include <stdint.h>

#include "../../hal/compiler.h"

// Round, and small enough that twice the sum of two pots, which bounds a plan, fits 32 bits.
#define LITRES_MAX      1000000000
#define LITRES_MAX_TEXT STRINGIFY(LITRES_MAX)
_Static_assert(4ULL * LITRES_MAX <= UINT32_MAX, "a plan's length must fit 32 bits");

typedef struct {
    uint32_t capacity[2]; // A and B
    uint32_t target;      // C
} puzzle_t;

static inline uint32_t puzzle_largest_pot(const puzzle_t *puzzle)
{
    return puzzle->capacity[0] > puzzle->capacity[1] ? puzzle->capacity[0] : puzzle->capacity[1];
}

// The moves come in pairs, so FILL_1 plus a pot's index fills that pot.
typedef uint8_t move_t;
enum {
    FILL_1,
    FILL_2,
    DROP_1,
    DROP_2,
    POUR_1_2,
    POUR_2_1,
    MOVE_COUNT,
};

#endif
