// What a method hands over: a plan, or why there is none.
#ifndef RESULT_H
#define RESULT_H

#include <stddef.h>

#include "puzzle.h"

typedef enum ONE_BYTE {
    OUTCOME_OPEN, // not known yet
    OUTCOME_SOLVED,
    OUTCOME_IMPOSSIBLE, // always a proof
    OUTCOME_REFUSED,    // there may be a plan, but no method finds it with this memory
    OUTCOME_PASSED_ON,  // by one method to the next; only solver.c sees this
} outcome_t;

// Why a puzzle is impossible.
typedef enum ONE_BYTE {
    REASON_NONE,
    REASON_ALL_TRIED,  // a search reached every state that can be reached
    REASON_NO_ACCOUNT, // in the table of potfuls
    REASON_DOES_NOT_FIT,
    REASON_NOT_A_MULTIPLE,
    REASON_NONE_EMPTY_OR_FULL,
    REASON_TOO_LITTLE_WATER,
    REASON_TOO_MUCH_WATER,
} reason_t;

// Where a plan's moves come from.
typedef enum ONE_BYTE {
    PLAN_STORED,
    PLAN_ONE_WAY,
    PLAN_BY_POTFULS,
} plan_t;

// A method gets it with its unit, and with a stored plan of no moves.
typedef struct {
    puzzle_t *puzzle;
    uint32_t unit; // as pots_unit_of() gives it

    outcome_t outcome;
    uint32_t length; // of the plan, if it is solved
    union {
        plan_t plan;     // if it is solved
        reason_t reason; // if it is impossible
    };
    place_t moves_ruled_out; // so far, by any method: there is no plan of up to that many
    union {
        move_t *moves;                 // PLAN_STORED, in the workspace
        uint8_t source;                // PLAN_ONE_WAY: the pot from which the water flows
        struct one_amount *one_amount; // PLAN_BY_POTFULS
        uint32_t amount;               // that does not fit, or is no multiple of the unit
    };
} result_t;

static inline void result_pass_on(result_t *result)
{
    result->outcome = OUTCOME_PASSED_ON;
}

// Notes that there is no plan of up to that many moves.
static inline void result_rule_out(result_t *result, place_t moves)
{
    if (moves > result->moves_ruled_out) {
        result->moves_ruled_out = moves;
    }
}

static inline void result_prove_impossible(result_t *result, reason_t reason)
{
    result->outcome = OUTCOME_IMPOSSIBLE;
    result->reason = reason;
}

#endif
