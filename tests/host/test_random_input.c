// Seeded typing, bursts and line noise through the input buffer, the editor and the parser.
#include "stream_check.h"
#include "tests/support/testing.h"
#include "tests/support/typing.h"

static size_t make_script(uint8_t *script, uint32_t event_one_in)
{
    static const uint8_t events[] = {
        SCRIPT_FRAMING_ERROR, SCRIPT_OVERRUN, SCRIPT_PAUSE, SCRIPT_PAUSE, SCRIPT_STEP,
        SCRIPT_STEP,          SCRIPT_STEP,    0x03,         '\n',         0,
    };
    size_t size = 0;

    while (size < SCRIPT_MAX - 2 * (TYPED_LINE_SIZE + 1)) {
        for (const char *key = formatted("%s\r", random_typed_line()); *key != '\0'; key++) {
            script[size++] = (uint8_t)*key;
            if (random_between(1, event_one_in) == 1) {
                script[size++] = events[random_between(0, COUNT_OF(events) - 1)];
            }
        }
    }
    return size;
}

TEST(accepted_lines_are_whole_as_echoed_and_read_right)
{
    static uint8_t script[SCRIPT_MAX];
    stream_counts_t total = {0};

    random_seed(1);
    for (uint32_t round = 0; round < 500; round++) {
        const stream_counts_t counts = stream_check(script, make_script(script, 2 + round % 60));

        total.accepted += counts.accepted;
        total.with_to += counts.with_to;
        total.lost += counts.lost;
    }
    assert_true(total.accepted > 10000);
    assert_true(total.with_to > 200);
    assert_true(total.lost > 2000);
}
