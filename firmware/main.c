// The console: a banner, then a prompt, a line and its reply, for ever.
#include "../hal/hal.h"
#include "commands/about.h"
#include "commands/all.h"
#include "commands/errors.h"
#include "commands/show.h"
#include "commands/solve.h"
#include "commands/trace.h"
#include "extras.h"
#include "parser/parser.h"
#include "terminal/editor.h"
#include "terminal/print.h"

_Static_assert(sizeof(line_t) <= HAL_WORKSPACE_MIN, "the line fits the workspace");

// Returns false if there is nothing more to reply.
NOINLINE static bool read_request(request_t *request)
{
    line_t *const line = (line_t *)hal_workspace; // which nothing else needs until the line is read
    const bool entered = editor_read_line(line);

    print_restart_crc(); // the echo ends here, and the reply starts
    if (!entered) {
        return false;
    }
    if (line->lost_input || line->too_long) {
        errors_report(
            line->lost_input
                ? FLASH_TEXT("input was lost; send it again, one line at each prompt")
                : FLASH_TEXT("the line is longer than " LINE_LENGTH_MAX_TEXT " characters"));
        return false;
    }

    const status_t status = pots_parse_line(line->text, request);

    if (status != STATUS_OK) {
        errors_report_line(status, request);
    }
    return status == STATUS_OK;
}

// Direct calls, as pointers to functions would leave the stack with no bound that can be proven.
#define REPLY_IF_NAMED(name, word, takes, reply, help)                                             \
    if (request->command == COMMAND_##name) {                                                      \
        reply;                                                                                     \
    }

static void reply_to(request_t *request, uint16_t last_reply_crc)
{
    result_t result = {.puzzle = &request->puzzle};

    if (request->takes == TAKES_ANSWER) {
        solve(&result, NO_NOTES);
        if (result.outcome == OUTCOME_REFUSED) {
            errors_report_search(&result);
        }
        if (result.outcome == OUTCOME_REFUSED || result.outcome == OUTCOME_OPEN) {
            return;
        }
    }
    COMMAND_TABLE(REPLY_IF_NAMED)
    if (request->command == COMMAND_PLAN) {
        print_plan(&result);
    } else if (!LEAVE_OUT_EXTRAS && request->command == COMMAND_ALL) {
        print_all_amounts(&result, request->position_of_all);
    }
}

void firmware_main(void)
{
    print_banner();
    for (uint16_t last_reply_crc = 0;; last_reply_crc = print_crc()) {
        request_t request;

        print_text(FLASH_TEXT("> "));
        if (read_request(&request)) {
            reply_to(&request, last_reply_crc);
        }
    }
}
