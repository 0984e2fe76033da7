// The console: a banner, then a prompt, a line and its reply, for ever.
#include "../hal/hal.h"
#include "commands/errors.h"
#include "commands/parser.h"
#include "commands/reply.h"
#include "terminal/editor.h"
#include "terminal/input.h"
#include "terminal/print.h"
#include "version.h"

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

int main(void)
{
    hal_start();
    print_line_end();
    print_line(FLASH_TEXT("pots " POTS_VERSION ": type A B C, such as 3 5 4, or help"));
    for (;;) {
        request_t request;

        // While a Ctrl-C waits, the editor is about to print ^C, and the prompt comes after that.
        // A prompt now would make a script take the reply that it cut for a whole one.
        if (!input_cancelled()) {
            print_text(FLASH_TEXT("> "));
        }
        if (read_request(&request)) {
            reply_to(&request);
        }
    }
}
