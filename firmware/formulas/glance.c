#include "glance.h"

#include "../puzzle/euclid.h"

static bool because(result_t *result, reason_t reason)
{
    result->reason = reason;
    return true;
}

static bool is_impossible_amount(uint32_t amount, uint32_t room, result_t *result)
{
    result->amount = amount;
    if (amount > room) {
        return because(result, REASON_DOES_NOT_FIT);
    }
    if (pots_remainder(amount, result->unit) != 0) {
        return because(result, REASON_NOT_A_MULTIPLE);
    }
    return false;
}

static bool has_impossible_levels(const puzzle_t *puzzle, result_t *result)
{
    bool may_be_empty_or_full = false;

    FOR_EACH_POT (pot, puzzle) {
        if (pot->goal == 0 || pot->goal >= pot->size) { // ANY_LEVEL too
            may_be_empty_or_full = true;
        }
        if (pot->goal != ANY_LEVEL && is_impossible_amount(pot->goal, pot->size, result)) {
            return true;
        }
    }
    if (!may_be_empty_or_full) {
        return because(result, REASON_NONE_EMPTY_OR_FULL);
    }
    return false;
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

static bool has_impossible_goal(const puzzle_t *puzzle, result_t *result)
{
    if (puzzle->goal_kind == GOAL_EACH_POT) {
        return has_impossible_levels(puzzle, result);
    }
    return is_impossible_amount(puzzle->amount, pots_room_for_amount(puzzle), result);
}

static bool is_impossible(const puzzle_t *puzzle, result_t *result)
{
    if (has_impossible_goal(puzzle, result)) {
        return true;
    }
    if (puzzle->rules == RULES_TAP_AND_DRAIN) {
        return false;
    }

    const uint32_t water = pots_water(puzzle);
    const uint32_t wanted = pots_goal_water(puzzle);

    if (water < wanted) {
        return because(result, REASON_TOO_LITTLE_WATER);
    }
    if (puzzle->rules == RULES_POUR_ONLY && water - wanted > spare_room(puzzle)) {
        return because(result, REASON_TOO_MUCH_WATER);
    }
    return false;
}

bool pots_glance(result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;

    result->unit = pots_unit_of(puzzle);
    if (pots_goal_holds(puzzle)) {
        result->outcome = OUTCOME_SOLVED;
    } else if (is_impossible(puzzle, result)) {
        result->outcome = OUTCOME_IMPOSSIBLE;
    }
    return result->outcome != OUTCOME_OPEN;
}
