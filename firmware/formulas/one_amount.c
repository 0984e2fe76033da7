#include "one_amount.h"

enum {
    // An account that needs an entry which outgrew its byte costs more than this.
    SURE_DISTANCE_MAX = 2 * POTFULS_UNKNOWN - 1,
};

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

// From the puzzle's pots as they are. A holder that is further from the goal than that is ignored.
NOINLINE static void start_measuring(one_amount_t *method, const result_t *result,
                                     uint16_t distance_max)
{
    measure_t *const measure = &method->measure;

    pots_accounts_start(&measure->accounts, result, pots_goal_water(result->puzzle));
    measure->unmeasured = method->candidates;
    measure->distance = distance_max;
    measure->nearest = 0;
}

// Returns true after the last holder.
static bool measure_one_more(measure_t *measure, const potfuls_t *table)
{
    const pot_set_t holder = first_of(measure->unmeasured);
    const uint16_t distance =
        pots_accounts_cheapest(&measure->accounts, table, holder, (uint16_t)(measure->distance + 1))
            .cost;

    if (distance <= measure->distance) {
        measure->nearest = distance < measure->distance ? holder : measure->nearest | holder;
        measure->distance = distance;
    }
    measure->unmeasured ^= holder;
    return measure->unmeasured == 0;
}

// The plan has come by that move to the state that was measured, and the puzzle's pots are in it.
NOINLINE static void go_on_from_measure(one_amount_t *method, const puzzle_t *puzzle, move_t move)
{
    method->candidates = method->measure.nearest; // one that has fallen behind can never catch up
    method->untouched &= (pot_set_t)~used_by(move);
    pots_choices_start(&method->choices, RULES_TAP_AND_DRAIN,
                       pots_sets_of(puzzle, method->untouched), move);
}

void pots_one_amount_start(one_amount_t *method, const potfuls_t *table, const result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;
    pot_set_t bit = SET_OF(1);

    method->table = table;
    method->trial = NO_MOVE;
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
    measure_t *const measure = &method->measure;

    if (!measure_one_more(measure, method->table)) {
        return;
    }
    if (method->table->has_overflowed && measure->distance > SURE_DISTANCE_MAX) {
        result_rule_out(result, SURE_DISTANCE_MAX);
        result_pass_on(result);
    } else if (measure->nearest == 0) {
        result_prove_impossible(result, REASON_NO_ACCOUNT);
    } else {
        result->outcome = OUTCOME_SOLVED;
        result->length = measure->distance;
        result->plan = PLAN_BY_POTFULS;
        result->one_amount = method;
        go_on_from_measure(method, result->puzzle, NO_MOVE);
    }
}

// Takes the next choice, and starts to measure whether it leads one move nearer to the goal.
static void start_trial(one_amount_t *method, const result_t *result)
{
    const move_t move = pots_choices_next(&method->choices);
    const uint32_t poured = pots_make_move(result->puzzle, move);

    method->trial = move;
    start_measuring(method, result, (uint16_t)(result->length - 1));
    pots_undo_move(result->puzzle, move, poured);
}

// Returns the move if it does lead nearer, and otherwise NO_MOVE.
static move_t end_trial(one_amount_t *method, puzzle_t *puzzle)
{
    const move_t move = method->trial;

    method->trial = NO_MOVE;
    if (method->measure.nearest == 0) {
        return NO_MOVE;
    }

    const uint32_t poured = pots_make_move(puzzle, move);

    go_on_from_measure(method, puzzle, move);
    pots_undo_move(puzzle, move, poured);
    return move;
}

// The moves are tried in the order of the tie rule, so the first that leads nearer is right.
move_t pots_one_amount_seek_move(one_amount_t *method, const result_t *result)
{
    if (method->trial == NO_MOVE) {
        start_trial(method, result);
    }
    return measure_one_more(&method->measure, method->table) ? end_trial(method, result->puzzle)
                                                             : NO_MOVE;
}
