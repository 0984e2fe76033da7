#include "solver.h"

#include "../formulas/arithmetic.h"
#include "../formulas/glance.h"
#include "../puzzle/euclid.h"

// Deepening gives up after this, which is about a second on an Uno.
#define EFFORT_MAX UINT32_C(16000000)

enum {
    BITSET_TO_CLEAR = 8192, // the most bytes that are cleared before a puzzle has shown its need
};

// With up to four pots, the general search fills a board's workspace before it has been silent for
// too long. With more, its steps are slower: one counts as the pots cubed, and each byte buys some.
enum {
    WORK_FOR_A_BYTE = 4 * 4 * 4,
    EFFORT_OF_A_FURTHER_STEP = 6500, // which deepening then goes without
};

// What must fit a workspace for one amount, with that many litres in all pots.
#define ONE_AMOUNT_BYTES(litres)                                                                   \
    (ROUND_UP(sizeof(potfuls_t) + (litres) + 1, deepening_t) + sizeof(one_amount_t))
_Static_assert(ONE_AMOUNT_BYTES(1020) <= 1088 && ONE_AMOUNT_BYTES(1500) <= 1600 &&
                   ONE_AMOUNT_BYTES(7500) <= 7744,
               "the tables that the manual promises fit their workspaces");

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

void pots_solver_start(solver_t *solver, result_t *result, void *workspace, size_t workspace_bytes)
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
        solver->effort = 0;
    }
}

static void pass_on(const solver_t *solver)
{
    solver->result->outcome = OUTCOME_REFUSED;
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
        pass_on(solver);
    }
}

// The table starts the workspace, and the methods that read it get what follows.
static potfuls_t *table_of(const solver_t *solver)
{
    return (void *)solver->workspace;
}

static size_t table_bytes(const solver_t *solver)
{
    return ROUND_UP(pots_potfuls_bytes(solver->result), deepening_t);
}

// Any other method gets all of the workspace.
static uint8_t *give_up_table(const solver_t *solver)
{
    solver->result->has_table = false;
    return solver->workspace;
}

static bool wants_table(const solver_t *solver)
{
    const size_t bytes = table_bytes(solver);

    return solver->result->puzzle->rules == RULES_TAP_AND_DRAIN && bytes != 0 &&
           bytes + sizeof(one_amount_t) <= solver->workspace_bytes;
}

NOINLINE static void fill_table(solver_t *solver)
{
    result_t *const result = solver->result;

    if (solver->has_started) {
        result->has_table = pots_potfuls_fill(table_of(solver));
    } else if (!result->has_table && wants_table(solver)) {
        pots_potfuls_start(table_of(solver), result);
    } else {
        pass_on(solver);
    }
    if (result->has_table) {
        pass_on(solver);
    }
}

static void seek_missing_account(solver_t *solver)
{
    result_t *const result = solver->result;

    solver->pot = solver->has_started ? (uint8_t)(solver->pot + 1) : OUTSIDE;
    if (!result->has_table || !accounts_may_be_missing(table_of(solver)) ||
        solver->pot > result->puzzle->pots) {
        pass_on(solver);
    } else if (pots_accounts_rule_out(table_of(solver), result, solver->pot)) {
        result_prove_impossible(result, REASON_NO_ACCOUNT);
    }
}

static void solve_one_amount(solver_t *solver)
{
    result_t *const result = solver->result;

    if (solver->has_started) {
        pots_one_amount_step(solver->one_amount, result);
    } else if (result->has_table && pots_wants_one_amount(result->puzzle)) {
        solver->one_amount = (void *)(solver->workspace + table_bytes(solver));
        pots_one_amount_start(solver->one_amount, table_of(solver), result);
    } else {
        pass_on(solver);
    }
}

static void deepen(solver_t *solver, bool with_bound)
{
    result_t *const result = solver->result;

    if (solver->effort >= EFFORT_MAX ||
        (with_bound && (!result->has_table || result->puzzle->goal_kind == GOAL_ANY_POT))) {
        pass_on(solver);
    } else if (solver->has_started) {
        solver->effort += pots_deepening_step(solver->deepening);
    } else {
        const size_t taken = with_bound ? table_bytes(solver) : 0;

        result->has_table = with_bound;
        solver->deepening = (void *)(solver->workspace + taken);
        pots_deepening_start(solver->deepening, solver->workspace_bytes - taken,
                             with_bound ? table_of(solver) : NULL, result);
    }
}

// The sparse search holds more states only if the bitset would take nearly all of the workspace.
// Otherwise it just spares a puzzle with few states the clearing of a large bitset.
static size_t sparse_bytes(const solver_t *solver)
{
    const size_t bitset =
        pots_general_search_prepare(give_up_table(solver), solver->workspace_bytes, solver->result);

    if (bitset > solver->workspace_bytes / 4 * 3) {
        return solver->workspace_bytes;
    }
    return bitset > BITSET_TO_CLEAR ? bitset : 0;
}

static void search_sparsely(solver_t *solver)
{
    if (solver->has_started) {
        pots_sparse_search_step(&solver->sparse);
    } else {
        const size_t bytes = sparse_bytes(solver);

        pots_sparse_search_start(&solver->sparse, give_up_table(solver), bytes, solver->result);
    }
}

static bool has_time_to_search(solver_t *solver)
{
    const uint8_t pots = solver->result->puzzle->pots;

    if (pots <= 4) {
        return true;
    }
    solver->search_work += (uint8_t)(pots * pots * pots);
    return solver->search_work / WORK_FOR_A_BYTE <= solver->workspace_bytes ||
           solver->general.links.has_goal ||
           (solver->effort += EFFORT_OF_A_FURTHER_STEP) < EFFORT_MAX;
}

NOINLINE static void search_generally(solver_t *solver)
{
    if (!solver->has_started) {
        pots_general_search_start(&solver->general, give_up_table(solver), solver->workspace_bytes,
                                  solver->result);
        if (!LEAVE_OUT_EXTRAS) {
            solver->search_work = 0;
        }
    } else if (LEAVE_OUT_EXTRAS || has_time_to_search(solver)) {
        pots_general_search_step(&solver->general);
    } else {
        pass_on(solver);
    }
}

static bool is_at(const solver_t *solver, method_t extra_method)
{
    return !LEAVE_OUT_EXTRAS && (solver->method & extra_method);
}

// Each method's first step starts it. One that does not suit the puzzle, or gives up, passes it on.
void pots_solver_step(solver_t *solver)
{
    const method_t last_method = LEAVE_OUT_EXTRAS ? METHOD_GENERAL_SEARCH : METHOD_PLAIN_DEEPENING;

    if (solver->method == METHOD_ONE_STEP) {
        settle_in_one_step(solver);
    } else if (is_at(solver, METHOD_TABLE)) {
        fill_table(solver);
    } else if (is_at(solver, METHOD_NO_ACCOUNT)) {
        seek_missing_account(solver);
    } else if (is_at(solver, METHOD_ONE_AMOUNT)) {
        solve_one_amount(solver);
    } else if (is_at(solver, METHOD_BOUNDED_DEEPENING)) {
        deepen(solver, true);
    } else if (is_at(solver, METHOD_SPARSE_SEARCH)) {
        search_sparsely(solver);
    } else if (!is_at(solver, METHOD_PLAIN_DEEPENING)) {
        search_generally(solver);
    } else {
        deepen(solver, false);
    }
    solver->has_started = true;
    if (solver->result->outcome == OUTCOME_REFUSED && solver->method != last_method) {
        solver->result->outcome = OUTCOME_OPEN;
        solver->method = LEAVE_OUT_EXTRAS ? last_method : (method_t)(solver->method << 1);
        solver->has_started = false;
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
