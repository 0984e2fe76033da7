#include "solve.h"

#include "../solvers/solver.h"
#include "../terminal/input.h"
#include "../terminal/print.h"
#include "errors.h"
#include "moves.h"
#include "show.h"

_Static_assert(HAL_WORKSPACE_MIN == TWO_POT_WORKSPACE_BYTES &&
                   HAL_WORKSPACE_MAX <= SOLVER_WORKSPACE_MAX,
               "every board's workspace suits the solver");

// The solver lives only in here, so the printing gets its stack space after it.
NOINLINE void solve(result_t *result)
{
    solver_t solver;

    pots_solver_start(&solver, result, hal_workspace, hal_workspace_bytes());
    while (result->outcome == OUTCOME_OPEN && !input_cancelled()) {
        hal_watchdog_feed();
        pots_solver_step(&solver);
        hal_poll();
    }
}

void print_count(const result_t *result)
{
    if (result->outcome == OUTCOME_IMPOSSIBLE) {
        print_text(FLASH_TEXT("impossible"));
    } else {
        print_number(result->length);
    }
    print_line_end();
}

static void print_result(const request_t *request, result_t *result)
{
    if (request->command == COMMAND_SHOW) {
        show(result, request->is_abc);
        return;
    }
    print_count(result);
    while (request->command == COMMAND_PLAN && result->length != 0 && !input_cancelled()) {
        print_move(take_move(result));
        print_line_end();
    }
}

void solve_and_print(request_t *request)
{
    result_t result = result_for(&request->puzzle);

    solve(&result);
    if (result.outcome == OUTCOME_REFUSED) {
        errors_report_search(&result);
    } else if (result.outcome != OUTCOME_OPEN) {
        print_result(request, &result);
    }
}
