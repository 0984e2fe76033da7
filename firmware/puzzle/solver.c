#include "solver.h"

#include "../../hal/board.h"
#include "arithmetic.h"
#include "euclid.h"
#include "glance.h"

_Static_assert(sizeof(deepening_workspace_t) <= SOLVER_WORKSPACE_MIN, "any workspace will do");

static uint32_t common_unit(const puzzle_t *puzzle)
{
    uint32_t unit = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        unit = gcd_of(gcd_of(pot->size, unit), pot->level);
    }
    return unit;
}

static void deepen_if_refused(solver_t *solver)
{
    const general_search_t *general = &solver->search.general;

    if (!HAL_FLASH_IS_SMALL && result_is_refusal(general->result)) {
        solver->is_deepening = true;
        deepening_start(&solver->search.deepening, general->puzzle, (void *)general->workspace,
                        general->result);
    }
}

NOINLINE void solver_start(solver_t *solver, puzzle_t *puzzle, void *workspace,
                           uint16_t workspace_bytes, result_t *result)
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
        solver->is_deepening = false;
        general_search_start(&solver->search.general, puzzle, workspace, workspace_bytes, result);
        deepen_if_refused(solver);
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
    if (!HAL_FLASH_IS_SMALL && solver->is_deepening) {
        deepening_step(&solver->search.deepening);
    } else {
        general_search_step(&solver->search.general);
        deepen_if_refused(solver);
    }
}

move_t solver_take_move(puzzle_t *puzzle, result_t *result)
{
    const move_t move =
        result->moves != NULL ? *result->moves++ : arithmetic_next_move(puzzle, result->source);

    puzzle_make_move(puzzle, move);
    result->length--;
    return move;
}
