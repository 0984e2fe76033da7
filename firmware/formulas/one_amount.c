#include "one_amount.h"

bool pots_one_amount_suits(const puzzle_t *puzzle)
{
    uint8_t named_pots = 0;

    FOR_EACH_POT (pot, puzzle) {
        if (pot->goal != ANY_LEVEL) {
            named_pots++;
        }
    }
    return puzzle->goal_kind == GOAL_EACH_POT ? named_pots == 1 : puzzle->goal_kind == GOAL_ANY_POT;
}

// Of the puzzle's pots as they are. A holder that is further from the goal will not count.
NOINLINE static void start_measuring(one_amount_t *method, const result_t *result,
                                     uint16_t distance)
{
    pots_accounts_start(&method->accounts, result, pots_goal_water(result->puzzle));
    method->distance = distance;
    method->unmeasured = method->candidates;
    method->nearest = 0;
}

// Returns true after the last candidate.
static bool measure_one_more(one_amount_t *method)
{
    const pot_set_t holder = first_of(method->unmeasured);
    const uint16_t distance = pots_accounts_cheapest(&method->accounts, method->table, holder,
                                                     (uint16_t)(method->distance + 1))
                                  .cost;

    if (distance <= method->distance) {
        method->nearest = distance < method->distance ? holder : method->nearest | holder;
        method->distance = distance;
    }
    method->unmeasured ^= holder;
    return method->unmeasured == 0;
}

NOINLINE void pots_one_amount_start(one_amount_t *method, const potfuls_t *table,
                                    const result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;
    pot_set_t bit = SET_OF(1);

    method->table = table;
    method->move = NO_MOVE;
    method->untouched = ALL_POTS;
    method->candidates = 0;
    FOR_EACH_POT (pot, puzzle) {
        if (puzzle->goal_kind == GOAL_ANY_POT ? pot->size >= puzzle->amount
                                              : pot->goal != ANY_LEVEL) {
            method->candidates |= bit;
        }
        bit = (pot_set_t)(bit * 2);
    }
    start_measuring(method, result, NO_ACCOUNT - 1);
}

void pots_one_amount_step(one_amount_t *method, result_t *result)
{
    if (!measure_one_more(method)) {
        return;
    }
    // An entry that outgrew its byte could give a shorter plan than that, or the only one.
    if (method->table->has_overflowed && method->distance >= 2 * POTFULS_UNKNOWN) {
        result_pass_on(result);
    } else if (method->nearest == 0) {
        result_prove_impossible(result, REASON_NO_ACCOUNT);
    } else {
        result->outcome = OUTCOME_SOLVED;
        result->length = method->distance;
        result->plan = PLAN_BY_POTFULS;
        result->one_amount = method;
    }
}

// The moves are tried in the order of the tie rule, so the first that comes nearer is right.
static void try_next_move(one_amount_t *method, const result_t *result)
{
    puzzle_t *const puzzle = result->puzzle;

    if (method->nearest != 0) {               // the last move was right, and has been made
        method->candidates = method->nearest; // one that has fallen behind can never catch up
        method->untouched &= (pot_set_t)~used_by(method->move);
        pots_choices_start(&method->choices, RULES_TAP_AND_DRAIN,
                           pots_sets_of(puzzle, method->untouched), method->move);
    }
    method->move = pots_choices_next(&method->choices);

    const uint32_t poured = pots_make_move(puzzle, method->move);

    start_measuring(method, result, (uint16_t)(result->length - 1));
    pots_undo_move(puzzle, method->move, poured);
}

move_t pots_one_amount_seek_move(one_amount_t *method, const result_t *result)
{
    if (method->unmeasured == 0) {
        try_next_move(method, result);
    }
    return measure_one_more(method) && method->nearest != 0 ? method->move : NO_MOVE;
}
