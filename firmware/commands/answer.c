#include "answer.h"

#include "../puzzle/general_search.h"
#include "../puzzle/plan.h"
#include "../terminal/input.h"
#include "../terminal/print.h"
#include "errors.h"
#include "moves.h"
#include "show.h"

NO_INIT static uint8_t workspace[WORKSPACE_BYTES];

_Static_assert(sizeof workspace >= TWO_POT_WORKSPACE_BYTES &&
                   sizeof workspace <= GENERAL_WORKSPACE_MAX,
               "the workspace suits both searches");

// After a Ctrl-C the outcome may stay open.
NOINLINE static void run_general_search(const puzzle_t *puzzle, result_t *result)
{
    general_search_t search;

    general_search_start(&search, puzzle, workspace, sizeof workspace, result);
    while (result->outcome == OUTCOME_OPEN && !input_cancelled()) {
        hal_watchdog_feed();
        general_search_step(&search);
    }
}

NOINLINE static void print_result(request_t *request, result_t *result)
{
    if (request->command == COMMAND_SHOW) {
        show(&request->puzzle, result, request->is_abc);
    } else if (result->outcome == OUTCOME_IMPOSSIBLE) {
        print_line(FLASH_TEXT("impossible"));
    } else {
        print_number(result->length);
        print_line_end();
        while (request->command == COMMAND_PLAN && result->length != 0 && !input_cancelled()) {
            print_move(plan_take_move(&request->puzzle, result));
            print_line_end();
        }
    }
}

void answer(request_t *request)
{
    result_t result;

    plan_find(&request->puzzle, workspace, &result);
    if (result.outcome == OUTCOME_OPEN) {
        run_general_search(&request->puzzle, &result);
    }
    if (result.outcome == OUTCOME_SOLVED || result.outcome == OUTCOME_IMPOSSIBLE) {
        print_result(request, &result);
    } else if (result.outcome != OUTCOME_OPEN) {
        errors_report_search(&request->puzzle, result.outcome);
    }
}
