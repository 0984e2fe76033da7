// The console: a banner, then a prompt, a line and its reply, for ever.
#include "../hal/hal.h"
#include "commands/errors.h"
#include "commands/parser.h"
#include "commands/reply.h"
#include "terminal/editor.h"
#include "terminal/input.h"
#include "terminal/print.h"
#include "version.h"

// The line lives only in here, so the solvers get its stack space after it.
NOINLINE static status_t read_request(request_t *request)
{
    line_t line;
    const status_t status = editor_read_line(&line);

    return status == STATUS_OK ? parse_line(&line, request) : status;
}

int main(void)
{
    hal_start();
    print_line_end();
    print_line(FLASH_TEXT("pots " POTS_VERSION ": type A B C, such as 3 5 4, or help"));
    for (;;) {
        request_t request = {0};

        // A reply that Ctrl-C cut gets no prompt: the one after ^C serves.
        if (!input_cancelled()) {
            print_text(FLASH_TEXT("> "));
        }

        const status_t status = read_request(&request);

        if (status == STATUS_OK) {
            reply_to(&request);
        } else if (status != STATUS_CANCELLED) {
            errors_report(status, request.culprit);
        }
    }
}
