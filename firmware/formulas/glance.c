#include "glance.h"

NOINLINE static reason_t check_amount(uint32_t amount, uint32_t room, result_t *result)
{
    result->amount = amount;
    if (amount > room) {
        return REASON_DOES_NOT_FIT;
    }
    return pots_remainder(amount, result->unit) != 0 ? REASON_NOT_A_MULTIPLE : REASON_NONE;
}

static reason_t check_levels(const puzzle_t *puzzle, result_t *result)
{
    reason_t otherwise = REASON_NONE_EMPTY_OR_FULL;

    FOR_EACH_POT (pot, puzzle) {
        const reason_t reason =
            pot->goal == ANY_LEVEL ? REASON_NONE : check_amount(pot->goal, pot->size, result);

        if (reason != REASON_NONE) {
            return reason;
        }
        if (pot->goal == 0 || pot->goal >= pot->size) { // ANY_LEVEL too
            otherwise = REASON_NONE;
        }
    }
    return otherwise;
}

// The room for water beyond the goal's amount. An amount for any pot leaves the most when it is in
// the smallest pot that it fits.
static uint32_t spare_room(const puzzle_t *puzzle)
{
    uint32_t room = 0;
    uint32_t smallest = UINT32_MAX;

    if (puzzle->goal_kind == GOAL_TOTAL) {
        return 0;
    }
    FOR_EACH_POT (pot, puzzle) {
        if (puzzle->goal_kind == GOAL_ANY_POT || pot->goal == ANY_LEVEL) {
            room += pot->size;
        }
        if (pot->size >= puzzle->amount && pot->size < smallest) {
            smallest = pot->size;
        }
    }
    return puzzle->goal_kind == GOAL_ANY_POT ? room - smallest : room;
}

static reason_t check_water(const puzzle_t *puzzle)
{
    const uint32_t water = pots_water(puzzle);
    const uint32_t wanted = pots_goal_water(puzzle);

    if (water < wanted) {
        return REASON_TOO_LITTLE_WATER;
    }
    return puzzle->rules == RULES_POUR_ONLY && water - wanted > spare_room(puzzle)
               ? REASON_TOO_MUCH_WATER
               : REASON_NONE;
}

void pots_glance(result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;

    result->unit = pots_unit_of(puzzle);
    if (pots_goal_holds(puzzle)) {
        result->outcome = OUTCOME_SOLVED;
        return;
    }

    reason_t reason = puzzle->goal_kind == GOAL_EACH_POT
                          ? check_levels(puzzle, result)
                          : check_amount(puzzle->amount, pots_room_for_amount(puzzle), result);

    if (reason == REASON_NONE && puzzle->rules != RULES_TAP_AND_DRAIN) {
        reason = check_water(puzzle);
    }
    if (reason != REASON_NONE) {
        result_prove_impossible(result, reason);
    } else {
        result_pass_on(result);
    }
}
