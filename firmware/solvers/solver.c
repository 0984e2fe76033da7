#include "solver.h"

#include "../extras.h"
#include "arithmetic.h"
#include "euclid.h"
#include "glance.h"
#include "one_amount.h"

_Static_assert(sizeof(potfuls_t) + 1020 < 1088 && sizeof(potfuls_t) + 1500 < 1600 &&
                   sizeof(potfuls_t) + 7500 < 7744,
               "the tables that the manual promises fit their workspaces");
_Static_assert(SOLVER_WORKSPACE_MAX <= INT16_MAX / 2, "twice a table's litres fit 16 bits");

static uint32_t common_unit(const puzzle_t *puzzle)
{
    uint32_t unit = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        unit = pots_gcd(pots_gcd(pot->size, unit), pot->level);
    }
    return unit;
}

static bool has_two_empty_pots_and_a_tap(const puzzle_t *puzzle)
{
    return puzzle->pots == 2 && puzzle->rules == RULES_TAP_AND_DRAIN && pots_water(puzzle) == 0;
}

bool pots_solver_is_classic(const puzzle_t *puzzle)
{
    return has_two_empty_pots_and_a_tap(puzzle) && puzzle->goal_kind == GOAL_ANY_POT &&
           pots_largest_size(puzzle) <= TWO_POT_LITRES_MAX;
}

void pots_solver_start(solver_t *solver, result_t *result, void *workspace,
                       uint16_t workspace_bytes)
{
    result->outcome = OUTCOME_OPEN;
    result->length = 0;
    result->plan = PLAN_STORED;
    solver->result = result;
    solver->workspace = workspace;
    solver->workspace_bytes = workspace_bytes;
    solver->method = METHOD_ONE_STEP;
    solver->has_started = false;
}

NOINLINE static void settle_in_one_step(const solver_t *solver)
{
    result_t *const result = solver->result;
    puzzle_t *const puzzle = result->puzzle;

    result->unit = common_unit(puzzle);
    if (pots_goal_holds(puzzle)) {
        result->outcome = OUTCOME_SOLVED;
    } else if (pots_impossible_at_a_glance(puzzle, result)) {
        result->outcome = OUTCOME_IMPOSSIBLE;
    } else if (!LEAVE_OUT_EXTRAS && pots_solver_is_classic(puzzle) &&
               solver->workspace_bytes >= TWO_POT_WORKSPACE_BYTES) {
        pots_two_pot_search((uint8_t)puzzle->pot[1].size, (uint8_t)puzzle->pot[2].size,
                            (uint8_t)puzzle->amount, solver->workspace, result);
    } else if (has_two_empty_pots_and_a_tap(puzzle)) {
        pots_arithmetic_solve(puzzle, solver->workspace, result);
    } else {
        result->outcome = OUTCOME_REFUSED;
    }
}

// If it is not, the next steps fill it, and then the method is tried again.
static bool table_is_full(solver_t *solver)
{
    if (solver->result->table == TABLE_NONE) {
        pots_potfuls_start(solver->workspace, solver->result);
        solver->result->table = TABLE_FILLING;
    }
    return solver->result->table == TABLE_FULL;
}

static void try_one_amount(solver_t *solver)
{
    result_t *const result = solver->result;

    if (!pots_has_a_tap_and_one_amount(result->puzzle) ||
        pots_potfuls_bytes(result) > solver->workspace_bytes) {
        result->outcome = OUTCOME_REFUSED;
    } else if (table_is_full(solver)) {
        pots_one_amount_solve(solver->workspace, result);
    }
}

NOINLINE static void try_general_search(solver_t *solver)
{
    if (solver->has_started) {
        pots_general_search_step(&solver->general);
    } else {
        pots_general_search_start(&solver->general, solver->workspace, solver->workspace_bytes,
                                  solver->result);
        solver->has_started = true;
    }
}

static void try_deepening(solver_t *solver)
{
    if (solver->has_started) {
        pots_deepening_step(&solver->deepening);
    } else if (!pots_deepening_wants_table(solver->result, solver->workspace_bytes) ||
               table_is_full(solver)) {
        pots_deepening_start(&solver->deepening, solver->workspace, solver->workspace_bytes,
                             solver->result);
        solver->has_started = true;
    }
}

void pots_solver_step(solver_t *solver)
{
    const method_t last_method = LEAVE_OUT_EXTRAS ? METHOD_GENERAL_SEARCH : METHOD_DEEPENING;

    if (solver->method == METHOD_ONE_STEP) {
        settle_in_one_step(solver);
    } else if (LEAVE_OUT_EXTRAS || solver->method == METHOD_GENERAL_SEARCH) {
        try_general_search(solver);
    } else if (solver->result->table == TABLE_FILLING) {
        solver->result->table = pots_potfuls_fill(solver->workspace) ? TABLE_FULL : TABLE_FILLING;
    } else if (solver->method == METHOD_POTFULS) {
        try_one_amount(solver);
    } else {
        try_deepening(solver);
    }
    // A puzzle that one method refuses goes to the next.
    if (solver->result->outcome == OUTCOME_REFUSED && solver->method != last_method) {
        solver->result->outcome = OUTCOME_OPEN;
        solver->method = LEAVE_OUT_EXTRAS ? last_method : (method_t)(solver->method + 1);
        solver->has_started = false;
    }
}

move_t pots_solver_take_move(result_t *result)
{
    puzzle_t *const puzzle = result->puzzle;
    move_t move = NO_MOVE;

    if (result->plan == PLAN_STORED) {
        move = *result->moves++;
    } else if (LEAVE_OUT_EXTRAS || result->plan == PLAN_ONE_WAY) {
        move = pots_arithmetic_next_move(puzzle, result->source);
    } else {
        move = pots_one_amount_try_next_move(result->potfuls, (uint16_t)result->length);
    }
    if (move != NO_MOVE) {
        pots_make_move(puzzle, move);
        result->length--;
    }
    return move;
}
