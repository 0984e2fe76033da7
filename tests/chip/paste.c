#include "paste.h"

#include <stdio.h>
#include <string.h>

#include "tests/support/judge.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

enum {
    PASTE_LINE_SIZE = 48,
};

uint32_t check_paste(session_t *session, uint32_t count, const char *line_end)
{
    static char lines[PASTE_LINES_MAX][PASTE_LINE_SIZE];
    uint32_t next = 0;
    uint32_t answered = 0;
    bool loss_reported = false;

    // Each line differs from the others, and most pieces of them would make valid queries.
    session_clear(session);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t b = random_between(10, 30);
        const uint32_t c = random_between(10, 30);
        const bool plan = i < 20 && random_between(0, 1);

        (void)snprintf(lines[i], PASTE_LINE_SIZE, "%s%u %u %u", plan ? "" : "count ", i + 10, b, c);
        session_send(session, formatted("%s%s", lines[i], line_end));
    }

    const char *output = session_run_until_quiet(session);

    for (const exchange_t *exchange = NULL; (exchange = transcript_next(&output)) != NULL;) {
        if (starts_with(exchange->reply, "error")) {
            judge_error("lost", exchange->reply);
            loss_reported = true;
        } else if (exchange->line.text[0] != '\0') {
            for (; next < count && strcmp(lines[next], exchange->line.text) != 0; next++) {
                assert_true(loss_reported);
            }
            assert_true(next++ < count);
            judge_reply(exchange->line.text, exchange->reply);
            loss_reported = false;
            answered++;
        }
    }
    assert_true(next == count || loss_reported);
    assert_string_equal(output, "");
    return count - answered;
}
