#include "solver.h"

#include "arithmetic.h"
#include "euclid.h"
#include "glance.h"

static uint32_t common_unit(const puzzle_t *puzzle)
{
    uint32_t unit = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        unit = gcd_of(gcd_of(pot->size, unit), pot->level);
    }
    return unit;
}

void solver_start(solver_t *solver, puzzle_t *puzzle, uint8_t *workspace, uint16_t workspace_bytes,
                  result_t *result)
{
    const pot_t *pot = puzzle->pot;

    *result = (result_t){0};
    result->unit = common_unit(puzzle);

    if (puzzle_goal_holds(puzzle)) {
        result->outcome = OUTCOME_SOLVED;
    } else if (impossible_at_a_glance(puzzle, result)) {
        result->outcome = OUTCOME_IMPOSSIBLE;
    } else if (puzzle->pots > 2 || puzzle->rules != RULES_TAP_AND_DRAIN ||
               puzzle_water(puzzle) != 0) {
        general_search_start(&solver->general, puzzle, workspace, workspace_bytes, result);
    } else if (puzzle->goal_kind == GOAL_ANY_POT && pot[1].size <= TWO_POT_LITRES_MAX &&
               pot[2].size <= TWO_POT_LITRES_MAX) {
        two_pot_search((uint8_t)pot[1].size, (uint8_t)pot[2].size, (uint8_t)puzzle->amount,
                       workspace, result);
    } else {
        arithmetic_solve(puzzle, workspace, result);
    }
}

void solver_step(solver_t *solver)
{
    general_search_step(&solver->general);
}

move_t solver_take_move(puzzle_t *puzzle, result_t *result)
{
    const move_t move =
        result->moves != NULL ? *result->moves++ : arithmetic_next_move(puzzle, result->source);

    puzzle_make_move(puzzle, move);
    result->length--;
    return move;
}
