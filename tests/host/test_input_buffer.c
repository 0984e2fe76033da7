// The input buffer's policy for line ends, Ctrl-C and lost bytes.
#include <string.h>

#include "fake_hal.h"
#include "firmware/terminal/input.h"
#include "hal/hal.h"
#include "tests/support/testing.h"

enum {
    FLOOD = 300, // bytes: more than any buffer that byte-sized counters can index
};

static char drained[FLOOD];
static size_t drained_count;

static void receive(const char *text)
{
    for (; *text != '\0'; text++) {
        hal_on_receive((uint8_t)*text, 0);
    }
}

static void receive_many(const char *text, int times)
{
    while (times-- > 0) {
        receive(text);
    }
}

static void take_all(void)
{
    for (;;) {
        const uint8_t byte = input_take();

        drained[drained_count++] = (char)(byte == INPUT_LINE_END           ? '|'
                                          : byte == INPUT_DAMAGED_LINE_END ? '!'
                                          : byte == INPUT_CANCEL           ? '^'
                                                                           : byte);
    }
}

// All that waits, with | for a line end, ! for a damaged line's end and ^ for Ctrl-C.
static const char *drain(void)
{
    drained_count = 0;
    fake_hal_run(take_all, NULL);
    drained[drained_count] = '\0';
    return drained;
}

static int reset(__attribute__((unused)) void **state)
{
    fake_hal_reset();
    return 0;
}

#define INPUT_TEST(test) TEST_WITH(test, reset, NULL)

INPUT_TEST(each_kind_of_line_end_counts_once)
{
    receive("a\rb\nc\r\nd\r\r\n\ne\r");
    assert_string_equal(drain(), "a|b|c|d|||e|");
    receive("\nf");
    assert_string_equal(drain(), "f");
}

INPUT_TEST(a_hundred_and_twenty_bytes_wait)
{
    for (int round = 0; round < 5; round++) {
        receive_many("abc\r", 30);
        assert_int_equal(occurrences(drain(), "abc|"), 30);
    }
}

INPUT_TEST(an_overflow_marks_its_line_at_once_and_spares_the_next)
{
    receive_many("abcd\r", FLOOD);
    assert_true(ends_with(drain(), "!"));
    assert_int_equal(occurrences(drained, "|"), occurrences(drained, "abcd|"));
    receive("e\r");
    assert_string_equal(drain(), "e|");
}

INPUT_TEST(the_tail_of_a_line_whose_head_was_lost_is_marked)
{
    receive_many("abcd\r", FLOOD);
    receive("1");
    drain();
    receive("3 5 4\r3 5 4\r");
    assert_string_equal(drain(), "3 5 4!3 5 4|");
}

// However full the buffer is when a line comes, that line is whole or marked.
INPUT_TEST(no_fill_level_loses_a_line_in_silence)
{
    for (int fill = 0; fill < FLOOD; fill++) {
        receive_many("\r", fill);
        receive("ab\r\n");
        drain();
        assert_true(ends_with(drained, "ab|") || ends_with(drained, "!"));
        assert_true(fill > 117 || strlen(drained) == (size_t)fill + 3);
    }
}

INPUT_TEST(ctrl_c_empties_a_full_buffer_and_keeps_what_follows)
{
    receive_many("x", FLOOD);
    receive("\x03");
    assert_true(input_cancelled());
    receive_many("abc\r", 30);
    assert_true(starts_with(drain(), "^abc|"));
    assert_int_equal(occurrences(drained, "abc|"), 30);
    assert_false(input_cancelled());
}

INPUT_TEST(a_garbled_byte_never_acts)
{
    receive("a");
    hal_on_receive('\r', HAL_FRAMING_ERROR);
    hal_on_receive(0x03, HAL_FRAMING_ERROR);
    hal_on_receive('x', HAL_FRAMING_ERROR | HAL_OVERRUN);
    assert_string_equal(drain(), "a");
    receive("b\rc\r");
    assert_string_equal(drain(), "b!c|");
}

INPUT_TEST(the_byte_flagged_with_an_overrun_is_good)
{
    hal_on_receive('a', HAL_OVERRUN);
    receive("\rb");
    hal_on_receive('\r', HAL_OVERRUN);
    assert_string_equal(drain(), "a!b!");
    hal_on_receive(0x03, HAL_OVERRUN);
    receive("c\r");
    assert_string_equal(drain(), "^c|");
}

INPUT_TEST(a_loss_between_cr_and_lf_is_a_lost_line)
{
    receive("a\r");
    hal_on_receive('\n', HAL_OVERRUN);
    receive("b\r");
    hal_on_receive('x', HAL_FRAMING_ERROR);
    receive("\nc\r");
    assert_string_equal(drain(), "a|!b|!c|");
}

INPUT_TEST(the_keypads_enter_carries_the_damage_mark)
{
    hal_on_receive('a', HAL_OVERRUN);
    receive("\033OMb\033OMOM");
    assert_string_equal(drain(), "a\033O!b\033O|OM");
}
