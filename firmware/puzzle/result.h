// What a solver hands over: a plan, or why there is none.
#ifndef RESULT_H
#define RESULT_H

#include <stdint.h>

#include "puzzle.h"

typedef enum ONE_BYTE {
    OUTCOME_OPEN, // not known yet
    OUTCOME_SOLVED,
    OUTCOME_IMPOSSIBLE, // always a proof
    // The two refusals: why the general search is no help, where no short plan was found.
    OUTCOME_OUT_OF_MEMORY,
    OUTCOME_POT_TOO_LARGE,
} outcome_t;

typedef enum ONE_BYTE {
    REASON_ALL_TRIED, // a search reached every state that can be reached
    REASON_DOES_NOT_FIT,
    REASON_NOT_A_MULTIPLE,
    REASON_NONE_EMPTY_OR_FULL,
    REASON_TOO_LITTLE_WATER,
    REASON_TOO_MUCH_WATER,
} reason_t;

// A solver gets it zeroed, but for `unit`.
typedef struct {
    outcome_t outcome;
    uint32_t unit; // the gcd of the sizes and the starting levels, which divides every level

    // If it is solved:
    uint32_t length;
    const move_t *moves; // in the workspace; NULL if the water just flows one way
    uint8_t source;      // the pot from which it then flows

    // If it is impossible:
    reason_t reason;
    uint32_t amount; // the one that does not fit, or is no multiple of the unit

    // If it is refused:
    uint8_t moves_ruled_out; // there is no plan of up to that many
} result_t;

static inline bool result_is_refusal(const result_t *result)
{
    return result->outcome >= OUTCOME_OUT_OF_MEMORY;
}

#endif
