#include "solver.h"

#include "../formulas/arithmetic.h"
#include "../formulas/glance.h"
#include "../searches/two_pot_search.h"

// The searches of one puzzle spend one allowance of work, which keeps a board within its limit on
// silence. Deepening might go on for ever, so it gets a second of an Uno's time, and another for
// each whole megabyte. For the breadth-first searches, each byte adds about the work that fills it.
#define WORK_TO_DEEPEN(bytes) (16000000 * (1 + ((wide_t)(bytes) >> 20)))
#define WORK_TO_FILL(bytes)   (3500 * (wide_t)(bytes))

enum {
    BITSET_TO_CLEAR = 8192, // the most bytes that are cleared before a puzzle has shown its need
    METHODS_THAT_DEEPEN = METHOD_BOUNDED_DEEPENING | METHOD_PLAIN_DEEPENING,
    METHODS_OF_A_SMALL_CHIP = METHOD_ONE_STEP | METHOD_GENERAL_SEARCH,
};

#define ONE_AMOUNT_BYTES(litres)                                                                   \
    (ROUND_UP(sizeof(potfuls_t) + (litres) + 1, deepening_t) + sizeof(one_amount_t))
_Static_assert(ONE_AMOUNT_BYTES(1020) <= 1088 && ONE_AMOUNT_BYTES(1500) <= 1600 &&
                   ONE_AMOUNT_BYTES(7500) <= 7744,
               "the tables that the manual promises fit their workspaces");

void pots_solver_start(solver_t *solver, result_t *result, void *workspace, size_t workspace_bytes,
                       notes_t notes)
{
    result->outcome = OUTCOME_OPEN;
    result->length = 0;
    result->plan = PLAN_STORED;
    solver->result = result;
    solver->workspace = workspace;
    solver->workspace_bytes = workspace_bytes;
    solver->method = METHOD_ONE_STEP;
    solver->has_started = false;
    if (!LEAVE_OUT_EXTRAS) {
        result->moves_ruled_out = 0;
        solver->notes = notes;
        solver->allowance = WORK_TO_DEEPEN(workspace_bytes);
    }
}

NOINLINE static void settle_in_one_step(const solver_t *solver)
{
    result_t *const result = solver->result;
    puzzle_t *const puzzle = result->puzzle;

    pots_glance(result);
    if (result->outcome != OUTCOME_OPEN) {
        return;
    }
    if (!LEAVE_OUT_EXTRAS && pots_two_pot_search_suits(puzzle) &&
        solver->workspace_bytes >= TWO_POT_WORKSPACE_BYTES) {
        pots_two_pot_search((uint8_t)puzzle->pot[1].size, (uint8_t)puzzle->pot[2].size,
                            (uint8_t)puzzle->amount, solver->workspace, result);
    } else if (pots_arithmetic_suits(puzzle)) {
        pots_arithmetic_solve(puzzle, solver->workspace, result);
    } else {
        result_pass_on(result);
    }
}

// The sparse search holds more states than the general one only if that one's bitset would take
// nearly all of the workspace. Otherwise it only spares an easy puzzle the clearing of a large
// bitset, and gets as many bytes as that would take.
static void start_sparse_search(solver_t *solver)
{
    size_t bytes =
        pots_general_search_lay_out(solver->workspace, solver->workspace_bytes, solver->result);

    if (bytes > solver->workspace_bytes / 4 * 3) {
        bytes = solver->workspace_bytes;
    } else if (bytes <= BITSET_TO_CLEAR) {
        bytes = 0;
    }
    pots_sparse_search_start(&solver->sparse, solver->workspace, bytes, solver->result);
}

// What the table of potfuls, which starts the workspace, leaves for the methods that read it.
static void *rest_of(const solver_t *solver)
{
    return (uint8_t *)solver->workspace + solver->notes.table_bytes;
}

// Whether it is the turn of one of these methods, and this chip has it.
static bool is_at(const solver_t *solver, uint8_t methods)
{
    return solver->method & methods & (LEAVE_OUT_EXTRAS ? METHODS_OF_A_SMALL_CHIP : UINT8_MAX);
}

// The methods take turns from the top down. One that suits the puzzle works on it until the outcome
// is known, or until its memory or the allowance runs out. Then it passes the puzzle on.
static void start_method(solver_t *solver)
{
    result_t *const result = solver->result;
    const puzzle_t *const puzzle = result->puzzle;
    const size_t bytes = solver->workspace_bytes;
    potfuls_t *const table = solver->workspace;
    const bool has_table = !LEAVE_OUT_EXTRAS && solver->notes.table_bytes != 0;

    if (is_at(solver, METHOD_ONE_STEP)) {
        settle_in_one_step(solver);
    } else if (is_at(solver, METHOD_TABLE) && !has_table &&
               pots_potfuls_suit(result, ROUND_DOWN(bytes - sizeof(one_amount_t), deepening_t))) {
        pots_potfuls_start(table, result);
    } else if (is_at(solver, METHOD_NO_ACCOUNT) && has_table && no_account_suits(table)) {
        solver->pot = OUTSIDE;
    } else if (is_at(solver, METHOD_ONE_AMOUNT) && has_table && pots_one_amount_suits(puzzle)) {
        pots_one_amount_start(rest_of(solver), table, result);
    } else if (is_at(solver, METHOD_BOUNDED_DEEPENING) && has_table && bound_suits(puzzle)) {
        pots_deepening_start(rest_of(solver), bytes - solver->notes.table_bytes, table, result);
    } else if (is_at(solver, METHOD_SPARSE_SEARCH)) {
        solver->notes = NO_NOTES; // from here on, each search writes over the table
        solver->left_to_deepen = solver->allowance;
        solver->allowance += WORK_TO_FILL(bytes);
        start_sparse_search(solver);
    } else if (is_at(solver, METHOD_GENERAL_SEARCH)) {
        pots_general_search_start(&solver->general, solver->workspace, bytes, result);
    } else if (is_at(solver, METHOD_PLAIN_DEEPENING)) {
        solver->allowance = LESSER(solver->allowance, solver->left_to_deepen);
        pots_deepening_start(rest_of(solver), bytes, NULL, result);
    } else {
        result_pass_on(result);
    }
}

// Returns the step's work. Only the searches count theirs, as the formulas are always quick.
static work_t continue_method(solver_t *solver)
{
    result_t *const result = solver->result;

    if (is_at(solver, METHODS_THAT_DEEPEN)) {
        return pots_deepening_step(rest_of(solver));
    }
    if (is_at(solver, METHOD_SPARSE_SEARCH)) {
        return pots_sparse_search_step(&solver->sparse);
    }
    if (is_at(solver, METHOD_GENERAL_SEARCH)) {
        return pots_general_search_step(&solver->general);
    }
    if (is_at(solver, METHOD_ONE_AMOUNT)) {
        pots_one_amount_step(rest_of(solver), result);
    } else if (is_at(solver, METHOD_NO_ACCOUNT)) {
        pots_no_account_step(solver->workspace, result, solver->pot++);
    } else if (is_at(solver, METHOD_TABLE) && pots_potfuls_fill(solver->workspace)) {
        solver->notes.table_bytes = ROUND_UP(pots_potfuls_bytes(result), deepening_t);
        result_pass_on(result);
    }
    return 0;
}

static void spend(solver_t *solver, work_t work)
{
    if (LEAVE_OUT_EXTRAS) { // a small chip's one search ends in time by itself
        return;
    }
    if (work <= solver->allowance) {
        solver->allowance -= work;
    } else if (solver->result->outcome == OUTCOME_OPEN) {
        result_pass_on(solver->result);
    }
}

void pots_solver_step(solver_t *solver)
{
    result_t *const result = solver->result;

    if (solver->has_started) {
        spend(solver, continue_method(solver));
    } else {
        start_method(solver);
        solver->has_started = true;
    }
    if (result->outcome == OUTCOME_PASSED_ON) {
        solver->method = (method_t)(solver->method << 1);
        solver->has_started = false;
        result->outcome = solver->method == METHOD_NONE ? OUTCOME_REFUSED : OUTCOME_OPEN;
    }
}

move_t pots_solver_next_move(result_t *result)
{
    move_t move = NO_MOVE;

    if (result->plan == PLAN_STORED) {
        move = *result->moves++;
    } else if (LEAVE_OUT_EXTRAS || result->plan == PLAN_ONE_WAY) {
        move = pots_arithmetic_next_move(result->puzzle, result->source);
    } else if ((move = pots_one_amount_seek_move(result->one_amount, result)) == NO_MOVE) {
        return NO_MOVE;
    }
    result->length--;
    return move;
}
