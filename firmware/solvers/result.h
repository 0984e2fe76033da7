// What a solver hands over: a plan, or why there is none.
#ifndef RESULT_H
#define RESULT_H

#include <stdint.h>

#include "../puzzle/puzzle.h"

typedef enum ONE_BYTE {
    OUTCOME_OPEN, // not known yet
    OUTCOME_SOLVED,
    OUTCOME_IMPOSSIBLE, // always a proof
    OUTCOME_REFUSED,    // there may be a plan, but this board cannot find it
} outcome_t;

typedef enum ONE_BYTE {
    // Why a puzzle is impossible.
    REASON_ALL_TRIED,  // a search reached every state that can be reached
    REASON_NO_ACCOUNT, // in the table of potfuls
    REASON_DOES_NOT_FIT,
    REASON_NOT_A_MULTIPLE,
    REASON_NONE_EMPTY_OR_FULL,
    REASON_TOO_LITTLE_WATER,
    REASON_TOO_MUCH_WATER,
    // Why the general search refused it.
    REASON_OUT_OF_MEMORY,
    REASON_POT_TOO_LARGE,
} reason_t;

// Where a plan's moves come from.
typedef enum ONE_BYTE {
    PLAN_STORED,
    PLAN_ONE_WAY,
    PLAN_BY_POTFULS,
} plan_t;

// What the workspace holds of the table of potfuls, which serves any goal. A method that writes
// over it must say so.
typedef enum ONE_BYTE {
    TABLE_NONE,
    TABLE_FILLING,
    TABLE_FULL,
} table_state_t;

// A method gets it with its unit, and with a stored plan of no moves.
typedef struct {
    puzzle_t *puzzle;
    table_state_t table;
    uint32_t unit; // the gcd of the sizes and the starting levels, which divides every level

    outcome_t outcome;
    uint32_t length; // of the plan, if it is solved
    plan_t plan;
    reason_t reason; // if it is not
    union {
        const move_t *moves;     // PLAN_STORED, in the workspace
        uint8_t source;          // PLAN_ONE_WAY: the pot from which the water flows
        struct potfuls *potfuls; // PLAN_BY_POTFULS
        uint32_t amount;         // that does not fit, or is no multiple of the unit
        uint8_t moves_ruled_out; // by a refusal: there is no plan of up to that many
    };
} result_t;

static inline result_t result_for(puzzle_t *puzzle)
{
    return (result_t){.puzzle = puzzle, .table = TABLE_NONE};
}

static inline void result_end_without_plan(result_t *result, outcome_t outcome, reason_t reason)
{
    result->outcome = outcome;
    result->reason = reason;
}

#endif
