// Hands a puzzle to one method after another, until one settles it, and shares the workspace and
// the allowance of work among them. Start at next_method(). docs/solvers.md explains it.
#include "solver.h"

#include "../formulas/arithmetic.h"
#include "../formulas/glance.h"
#include "../searches/two_pot_search.h"
#include "promises.h"

enum {
    METHODS_OF_A_SMALL_CHIP = METHOD_GLANCE | METHOD_ARITHMETIC | METHOD_GENERAL_SEARCH,
    METHODS_THAT_ARE_QUICK = METHOD_GLANCE | METHOD_TWO_POT_SEARCH | METHOD_ARITHMETIC,
    METHODS_THAT_DEEPEN = METHOD_BOUNDED_DEEPENING | METHOD_PLAIN_DEEPENING,
    METHODS_BREADTH_FIRST = METHOD_SPARSE_SEARCH | METHOD_GENERAL_SEARCH,
    // The others write over the table of potfuls.
    METHODS_THAT_KEEP_THE_TABLE =
        METHOD_GLANCE | METHOD_ONE_AMOUNT | METHOD_NO_ACCOUNT | METHOD_BOUNDED_DEEPENING,
};

enum {
    BYTES_TO_CLEAR_AT_ONCE = 8192, // before a puzzle has shown that it needs them
};

// Those of the methods that this chip has. The compiler drops the code for the others.
static ALWAYS_INLINE method_t on_this_chip(method_t methods)
{
    return LEAVE_OUT_EXTRAS ? methods & METHODS_OF_A_SMALL_CHIP : methods;
}

static ALWAYS_INLINE bool is_at(const solver_t *solver, method_t methods)
{
    return solver->method & on_this_chip(methods);
}

static ALWAYS_INLINE bool is_untried(const solver_t *solver, method_t method)
{
    return solver->untried & on_this_chip(method);
}

// The table of potfuls starts the workspace, and a method's own memory is the rest.
NOINLINE static void *own_memory(const solver_t *solver)
{
    return (uint8_t *)solver->workspace + solver->notes.table_bytes;
}

static size_t own_bytes(const solver_t *solver)
{
    return solver->workspace_bytes - solver->notes.table_bytes;
}

static bool has_table(const solver_t *solver)
{
    return solver->notes.table_bytes != 0;
}

_Static_assert(sizeof(no_account_t) <= sizeof(one_amount_t), "room for one is room for the other");

// It must leave room for the formulas that read it.
static bool table_suits(const solver_t *solver)
{
    return pots_potfuls_suit(
        solver->result, ROUND_DOWN(solver->workspace_bytes - sizeof(one_amount_t), deepening_t));
}

static bool bounded_deepening_suits(const solver_t *solver)
{
    const puzzle_t *const puzzle = solver->result->puzzle;

    return has_table(solver) && bound_suits(puzzle) &&
           pots_deepening_bytes(puzzle, true) <= own_bytes(solver);
}

static bool plain_deepening_suits(const solver_t *solver)
{
    return pots_deepening_bytes(solver->result->puzzle, false) <= solver->workspace_bytes;
}

// Whether the general search, which takes so many bytes at its start, would have little for a
// queue.
static bool is_crowded(const solver_t *solver, size_t general_bytes)
{
    return general_bytes > solver->workspace_bytes / 4 * 3;
}

// The sparse search holds more states than the general one only where that is crowded. Otherwise it
// only spares an easy puzzle the clearing of a large bitset.
static bool sparse_search_suits(const solver_t *solver)
{
    const size_t general_bytes = pots_general_search_bytes(solver->result);

    return solver->workspace_bytes >= sizeof(sparse_search_t) &&
           (is_crowded(solver, general_bytes) || general_bytes > BYTES_TO_CLEAR_AT_ONCE);
}

static size_t bytes_for_sparse_search(const solver_t *solver)
{
    const size_t general_bytes = pots_general_search_bytes(solver->result);

    return is_crowded(solver, general_bytes) ? solver->workspace_bytes : general_bytes;
}

static bool general_search_suits(const solver_t *solver)
{
    return pots_general_search_bytes(solver->result) <= solver->workspace_bytes;
}

// The order of the methods. A puzzle goes to the first that suits it and has not had it yet. That
// one settles it, or passes it on when its memory or the allowance runs out.
static method_t next_method(const solver_t *solver)
{
    const puzzle_t *const puzzle = solver->result->puzzle;
    const size_t bytes = solver->workspace_bytes;

    if (is_untried(solver, METHOD_GLANCE)) { // the others need the unit that it finds
        return METHOD_GLANCE;
    }
    if (is_untried(solver, METHOD_TWO_POT_SEARCH) && pots_two_pot_search_suits(puzzle, bytes)) {
        return METHOD_TWO_POT_SEARCH;
    }
    if (is_untried(solver, METHOD_ARITHMETIC) && pots_arithmetic_suits(puzzle)) {
        return METHOD_ARITHMETIC;
    }
    if (is_untried(solver, METHOD_TABLE) && table_suits(solver)) {
        return METHOD_TABLE;
    }
    if (is_untried(solver, METHOD_ONE_AMOUNT) && has_table(solver) &&
        pots_one_amount_suits(puzzle)) {
        return METHOD_ONE_AMOUNT;
    }
    if (is_untried(solver, METHOD_NO_ACCOUNT) && has_table(solver) &&
        no_account_suits(puzzle, solver->workspace)) {
        return METHOD_NO_ACCOUNT;
    }
    if (is_untried(solver, METHOD_BOUNDED_DEEPENING) && bounded_deepening_suits(solver)) {
        return METHOD_BOUNDED_DEEPENING;
    }
    if (is_untried(solver, METHOD_SPARSE_SEARCH) && sparse_search_suits(solver)) {
        return METHOD_SPARSE_SEARCH;
    }
    if (is_untried(solver, METHOD_GENERAL_SEARCH) && general_search_suits(solver)) {
        return METHOD_GENERAL_SEARCH;
    }
    if (is_untried(solver, METHOD_PLAIN_DEEPENING) && plain_deepening_suits(solver)) {
        return METHOD_PLAIN_DEEPENING;
    }
    return METHOD_NONE;
}

// Settles what the method that is about to start gets of the workspace, and of the allowance.
static void share_out(solver_t *solver)
{
    if (!LEAVE_OUT_EXTRAS && !is_at(solver, METHODS_THAT_KEEP_THE_TABLE)) {
        solver->notes = NO_NOTES;
    }
    if (!MEMORY_IS_SMALL && is_at(solver, METHODS_THAT_DEEPEN) && general_search_suits(solver)) {
        allowance_limit(&solver->allowance, pots_general_search_bytes(solver->result));
    }
}

// A quick method does all its work here.
static void start_method(solver_t *solver)
{
    result_t *const result = solver->result;
    void *const workspace = solver->workspace;

    if (is_at(solver, METHOD_GLANCE)) {
        pots_glance(result);
    } else if (is_at(solver, METHOD_TWO_POT_SEARCH)) {
        const puzzle_t *const puzzle = result->puzzle;

        pots_two_pot_search((uint8_t)puzzle->pot[1].size, (uint8_t)puzzle->pot[2].size,
                            (uint8_t)puzzle->amount, workspace, result);
    } else if (is_at(solver, METHOD_ARITHMETIC)) {
        pots_arithmetic_solve(result->puzzle, workspace, result);
    } else if (is_at(solver, METHOD_TABLE)) {
        pots_potfuls_start(workspace, result);
    } else if (is_at(solver, METHOD_ONE_AMOUNT)) {
        pots_one_amount_start(own_memory(solver), workspace, result);
    } else if (is_at(solver, METHOD_NO_ACCOUNT)) {
        no_account_start(own_memory(solver));
    } else if (is_at(solver, METHODS_THAT_DEEPEN)) {
        pots_deepening_start(own_memory(solver), own_bytes(solver),
                             has_table(solver) ? workspace : NULL, result);
    } else if (is_at(solver, METHOD_SPARSE_SEARCH)) {
        pots_sparse_search_start(workspace, bytes_for_sparse_search(solver), result);
    } else {
        pots_general_search_start(workspace, solver->workspace_bytes, result);
    }
}

// Returns the step's work. Only the searches count theirs, as the formulas are always quick.
static work_t continue_method(solver_t *solver)
{
    result_t *const result = solver->result;

    if (is_at(solver, METHOD_GENERAL_SEARCH)) {
        return pots_general_search_step(solver->workspace);
    }
    if (is_at(solver, METHOD_SPARSE_SEARCH)) {
        return pots_sparse_search_step(solver->workspace);
    }
    if (is_at(solver, METHODS_THAT_DEEPEN)) {
        return pots_deepening_step(own_memory(solver));
    }
    if (is_at(solver, METHOD_ONE_AMOUNT)) {
        pots_one_amount_step(own_memory(solver), result);
    } else if (is_at(solver, METHOD_NO_ACCOUNT)) {
        pots_no_account_step(own_memory(solver), solver->workspace, result);
    } else if (is_at(solver, METHOD_TABLE) && pots_potfuls_fill(solver->workspace)) {
        solver->notes.table_bytes = ROUND_UP(pots_potfuls_bytes(result), deepening_t);
        result_pass_on(result);
    }
    return 0;
}

// A small chip has no allowance, as its one search ends in time by itself.
static void spend(solver_t *solver, work_t work)
{
    if (!LEAVE_OUT_EXTRAS && solver->result->outcome == OUTCOME_OPEN &&
        !allowance_spend(&solver->allowance, work, is_at(solver, METHODS_BREADTH_FIRST))) {
        result_pass_on(solver->result);
    }
}

void pots_solver_start(solver_t *solver, result_t *result, void *workspace, size_t workspace_bytes,
                       notes_t notes)
{
    result->outcome = OUTCOME_OPEN;
    result->length = 0;
    result->plan = PLAN_STORED;
    solver->result = result;
    solver->workspace = workspace;
    solver->workspace_bytes = workspace_bytes;
    solver->method = METHOD_NONE;
    solver->untried = ALL_METHODS;
    if (!LEAVE_OUT_EXTRAS) {
        result->moves_ruled_out = 0;
        solver->notes = notes;
        if (has_table(solver)) {
            solver->untried ^= METHOD_TABLE;
        }
        solver->allowance = allowance_for(workspace_bytes);
    }
}

// Chooses a method, starts it, or goes on with it. Any two of those could be too long for one step.
static work_t advance(solver_t *solver)
{
    result_t *const result = solver->result;
    work_t work = 0;

    if (solver->method == METHOD_NONE) {
        solver->method = next_method(solver);
        if (solver->method == METHOD_NONE) {
            result->outcome = OUTCOME_REFUSED;
        }
    } else if (is_untried(solver, solver->method)) {
        solver->untried ^= solver->method;
        share_out(solver);
        start_method(solver);
    } else {
        work = continue_method(solver);
        spend(solver, work);
    }
    if (result->outcome == OUTCOME_PASSED_ON) {
        result->outcome = OUTCOME_OPEN;
        solver->method = METHOD_NONE;
    }
    return work;
}

// Until a method that is not quick has been chosen, all fits one step.
work_t pots_solver_step(solver_t *solver)
{
    const bool is_first_step = is_untried(solver, METHOD_GLANCE);
    work_t work = 0;

    do {
        work = advance(solver);
    } while (is_first_step && solver->result->outcome == OUTCOME_OPEN &&
             !is_at(solver, ALL_METHODS & ~METHODS_THAT_ARE_QUICK));
    return work;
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
