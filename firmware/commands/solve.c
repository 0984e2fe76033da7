#include "solve.h"

#include "../searches/two_pot_search.h"
#include "../terminal/input.h"
#include "../terminal/print.h"
#include "moves.h"

_Static_assert(HAL_WORKSPACE_MIN == TWO_POT_WORKSPACE_BYTES,
               "every board has the two-pot search's");

// The solver lives only in here, so the printing gets its stack space after it.
NOINLINE notes_t solve(result_t *result, notes_t notes)
{
    solver_t solver;

    pots_solver_start(&solver, result, hal_workspace, hal_workspace_bytes(), notes);
    while (result->outcome == OUTCOME_OPEN && !input_cancelled()) {
        hal_watchdog_feed();
        pots_solver_step(&solver);
        hal_poll();
    }
    return LEAVE_OUT_EXTRAS ? notes : solver.notes;
}

void solve_in_race(race_t *race, const result_t *result)
{
    pots_race_start_row(race);
    while (result->outcome == OUTCOME_OPEN && !input_cancelled()) {
        hal_watchdog_feed();
        pots_race_step(race);
        hal_poll();
    }
}

NOINLINE void print_count(const result_t *result)
{
    if (result->outcome == OUTCOME_IMPOSSIBLE) {
        print_line(FLASH_TEXT("impossible"));
    } else {
        print_number_line(result->length);
    }
}

void print_plan(result_t *result)
{
    print_count(result);
    while (result->length != 0 && !input_cancelled()) {
        print_move(take_move(result));
        print_line_end();
    }
}
