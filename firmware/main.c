// The console: a banner, then a prompt, a line and its reply, for ever.
#include "../hal/hal.h"
#include "commands/about.h"
#include "commands/all.h"
#include "commands/errors.h"
#include "commands/solve.h"
#include "commands/trace.h"
#include "extras.h"
#include "parser/parser.h"
#include "terminal/editor.h"
#include "terminal/print.h"

static status_t parse(const line_t *line, request_t *request)
{
    if (line->lost_input) {
        return STATUS_INPUT_LOST;
    }
    if (line->too_long) {
        return STATUS_LINE_TOO_LONG;
    }
    for (const char *at = line->text; *at != '\0'; at++) {
        if ((uint8_t)*at > '~') {
            return STATUS_NOT_ASCII;
        }
    }
    return pots_parse_line(line->text, request);
}

// Returns false if there is nothing more to reply. The line lives only in here, so the solvers get
// its stack space after it.
NOINLINE static bool read_request(request_t *request)
{
    line_t line;
    const bool entered = editor_read_line(&line);

    print_restart_crc(); // the echo ends here, and the reply starts
    if (!entered) {
        return false;
    }

    const status_t status = parse(&line, request);

    if (status != STATUS_OK) {
        errors_report_line(status, request);
    }
    return status == STATUS_OK;
}

static void reply_to(request_t *request, uint16_t last_reply_crc)
{
    if (request->command == COMMAND_HELP) {
        print_help();
    } else if (request->command == COMMAND_INFO) {
        print_info();
    } else if (request->command == COMMAND_CRC) {
        print_number(last_reply_crc);
        print_line_end();
    } else if (!LEAVE_OUT_EXTRAS && request->command == COMMAND_ALL) {
        print_all_amounts(request);
    } else if (!LEAVE_OUT_EXTRAS && request->command == COMMAND_TRACE) {
        print_trace(request);
    } else if (request->command != COMMAND_NONE) {
        solve_and_print(request);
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
