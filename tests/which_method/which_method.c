// The firmware with another main loop, which replies to a puzzle with the method that settled it.
#include "firmware/parser/parser.h"
#include "firmware/solvers/solver.h"
#include "firmware/terminal/editor.h"
#include "firmware/terminal/print.h"
#include "hal/hal.h"

static method_t method_for(puzzle_t *puzzle)
{
    result_t result = {.puzzle = puzzle};
    solver_t solver;

    pots_solver_start(&solver, &result, hal_workspace, hal_workspace_bytes(), NO_NOTES);
    while (result.outcome == OUTCOME_OPEN) {
        hal_watchdog_feed();
        pots_solver_step(&solver);
    }
    return solver.method;
}

void firmware_main(void)
{
    line_t *const line = (line_t *)hal_workspace;
    request_t request;

    print_line_end();
    for (;;) {
        print_text(FLASH_TEXT("> "));
        if (editor_read_line(line) && pots_parse_line(line->text, &request) == STATUS_OK) {
            print_number_line(method_for(&request.puzzle));
        }
    }
}
