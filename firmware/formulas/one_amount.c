#include "one_amount.h"

bool pots_wants_one_amount(const puzzle_t *puzzle)
{
    uint8_t named_pots = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        if (pot->goal != ANY_LEVEL) {
            named_pots++;
        }
    }
    return puzzle->goal_kind == GOAL_EACH_POT ? named_pots == 1 : puzzle->goal_kind == GOAL_ANY_POT;
}

// Of the puzzle's pots as they are. A holder that is further from the goal will not count.
NOINLINE static void start_measuring(one_amount_t *solver, const result_t *result,
                                     uint16_t distance)
{
    pots_accounts_start(&solver->accounts, result, pots_goal_water(result->puzzle));
    solver->distance = distance;
    solver->unmeasured = solver->candidates;
    solver->nearest = 0;
}

// Returns true after the last candidate.
static bool measure_one_more(one_amount_t *solver)
{
    const pot_set_t holder = first_of(solver->unmeasured);
    const uint16_t distance = pots_accounts_cheapest(&solver->accounts, solver->table, holder,
                                                     (uint16_t)(solver->distance + 1))
                                  .cost;

    if (distance <= solver->distance) {
        solver->nearest = distance < solver->distance ? holder : solver->nearest | holder;
        solver->distance = distance;
    }
    solver->unmeasured ^= holder;
    return solver->unmeasured == 0;
}

NOINLINE void pots_one_amount_start(one_amount_t *solver, const potfuls_t *table,
                                    const result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;
    pot_set_t bit = SET_OF(1);

    solver->table = table;
    solver->move = NO_MOVE;
    solver->untouched = ALL_POTS;
    solver->candidates = 0;
    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle);
         pot++, bit = (pot_set_t)(bit * 2)) {
        if (puzzle->goal_kind == GOAL_ANY_POT ? pot->size >= puzzle->amount
                                              : pot->goal != ANY_LEVEL) {
            solver->candidates |= bit;
        }
    }
    start_measuring(solver, result, NO_ACCOUNT - 1);
}

void pots_one_amount_step(one_amount_t *solver, result_t *result)
{
    if (!measure_one_more(solver)) {
        return;
    }
    // An entry that outgrew its byte could give a shorter plan than that, or the only one.
    if (solver->table->has_overflowed && solver->distance >= 2 * POTFULS_UNKNOWN) {
        result->outcome = OUTCOME_REFUSED;
    } else if (solver->nearest == 0) {
        result_prove_impossible(result, REASON_NO_ACCOUNT);
    } else {
        result->outcome = OUTCOME_SOLVED;
        result->length = solver->distance;
        result->plan = PLAN_BY_POTFULS;
        result->one_amount = solver;
    }
}

// The moves are tried in the order of the tie rule, so the first that comes nearer is right.
static void try_next_move(one_amount_t *solver, const result_t *result)
{
    puzzle_t *const puzzle = result->puzzle;

    if (solver->nearest != 0) {               // the last move was right, and has been made
        solver->candidates = solver->nearest; // one that has fallen behind can never catch up
        solver->untouched &= (pot_set_t)~used_by(solver->move);
        pots_choices_start(&solver->choices, RULES_TAP_AND_DRAIN,
                           pots_sets_of(puzzle, solver->untouched), solver->move);
    }
    solver->move = pots_choices_next(&solver->choices);

    const uint32_t poured = pots_make_move(puzzle, solver->move);

    start_measuring(solver, result, (uint16_t)(result->length - 1));
    pots_undo_move(puzzle, solver->move, poured);
}

move_t pots_one_amount_seek_move(one_amount_t *solver, const result_t *result)
{
    if (solver->unmeasured == 0) {
        try_next_move(solver, result);
    }
    return measure_one_more(solver) && solver->nearest != 0 ? solver->move : NO_MOVE;
}
