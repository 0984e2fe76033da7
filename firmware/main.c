// The console: a banner, then a prompt, a line and its reply, for ever.
#include "../hal/hal.h"
#include "commands/about.h"
#include "commands/errors.h"
#include "commands/parser.h"
#include "commands/solve.h"
#include "terminal/editor.h"
#include "terminal/print.h"

// Returns false if there is nothing to reply to. The line lives only in here, so the solvers get
// its stack space after it.
NOINLINE static bool read_request(request_t *request)
{
    line_t line;

    if (!editor_read_line(&line)) {
        return false;
    }

    const status_t status = parse_line(&line, request);

    if (status != STATUS_OK) {
        errors_report_line(status, request->culprit);
    }
    return status == STATUS_OK;
}

static void reply_to(request_t *request)
{
    if (request->command == COMMAND_HELP) {
        print_help();
    } else if (request->command == COMMAND_INFO) {
        print_info();
    } else if (request->command != COMMAND_NONE) {
        solve_and_print(request);
    }
}

void firmware_main(void)
{
    print_banner();
    for (;;) {
        request_t request;

        print_text(FLASH_TEXT("> "));
        if (read_request(&request)) {
            reply_to(&request);
        }
    }
}
