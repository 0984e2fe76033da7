// The sketch on Arduino's Serial: through a Leonardo's USB port, and through plain UARTs.
#include <string.h>

#include "fixture.h"
#include "paste.h"
#include "usb_host.h"

enum {
    SRAM_CLEAR_MIN = 128,
    ADDRESSES_MAX = 0x2200,
};

typedef struct {
    board_t board;
    const char *workspace; // as `info` gives it
} serial_case_t;

static const serial_case_t cases[] = {
    {{"leonardo", "atmega32u4", 16000000, 2560, 115200}, "1600"},
    {{"lgt8f328p", "atmega328p", 16000000, 2048, 115200}, "1088"},
    {{"uno-20mhz", "atmega328p", 20000000, 2048, 115200}, "1088"},
    {{"mega-1280", "atmega1280", 16000000, 8192, 115200}, "7232"},
};

static const serial_case_t *under_test;
static uint8_t at_power_on[ADDRESSES_MAX];
static uint32_t least_clear;

static int open_board(void **state)
{
    const board_t *board = &under_test->board;
    session_t *session =
        session_power_on_any(board, formatted(BUILD_FOLDER "/sketches/%s.hex", board->name));

    memcpy(at_power_on, session->chip->avr->data, session->chip->avr->ramend + 1U);
    if (under_test == &cases[0]) {
        usb_host_plug_in(session);
        usb_host_set_port_open(session, true);
    }
    assert_true(starts_with(session_run_until(session, "\n> "), "\r\npots "));
    session_clear(session);
    *state = session;
    return 0;
}

// A general search writes the last bytes of the workspace. What nothing has written between there
// and the stack still holds the garbage of power-on.
static int check_stack_and_close(void **state)
{
    session_t *session = *state;
    const uint8_t *sram = session->chip->avr->data;

    session_check(session, "show 8 5 3 to 4 4 0 pour only");

    const uint32_t lowest = session->chip->lowest_stack_pointer;
    uint32_t clear = 0;

    while (sram[lowest - clear] == at_power_on[lowest - clear]) {
        clear++;
    }
    assert_in_range(clear, SRAM_CLEAR_MIN, 1000);
    least_clear = clear < least_clear ? clear : least_clear;
    return close_unrestarted(state);
}

TEST(every_kind_of_reply)
{
    static const char *const lines[] = {
        "3 5 4",           "show 99 100 50", "count 701408733 433494437 1",
        "14 163 25 to 99", "8 5 3 to all",   "999 3 2 to _ _ all",
        "3 x 4",           "help",
    };

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        session_check(*state, lines[i]);
    }
    assert_non_null(
        strstr(session_ask(*state, "info"), formatted("\n%s bytes of", under_test->workspace)));
    session_check(*state, "count 3 5 4");
    assert_string_equal(session_ask(*state, "crc"), "40979\r\n"); // by Python's binascii
}

TEST(type_ahead_waits_for_the_slowest_query)
{
    session_send(*state, "count 2 29 4 2 from 2 7 2 0 to 2 22 1 1\r");
    for (int line = 0; line < 20; line++) {
        session_send(*state, "3 5 4\r");
    }
    session_run_until(*state, "\n> ");
    assert_int_equal(occurrences(session_run_until_quiet(*state), "> 3 5 4\r\n" SAMPLE_REPLY), 20);
}

TEST(a_paste_is_answered_in_order_or_reported_lost)
{
    uint32_t unanswered = 0;

    random_seed(25);
    for (int round = 0; round < 6; round++) {
        unanswered += check_paste(*state, random_between(1, PASTE_LINES_MAX / 2), "\r\n");
    }
    assert_true(unanswered > 0);
}

TEST(ctrl_c_stops_a_search_and_a_long_reply_behind_a_full_buffer)
{
    static const char *const lines[] = {"997 991 983 977 to 500\r", "1 1000000000 500000000\r"};

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        session_send(*state, lines[i]);
        for (int line = 0; line < 100; line++) {
            session_send(*state, "2 4 3\r");
        }
        session_run_ms(*state, 100);
        session_clear(*state);
        session_send(*state, "\003");
        assert_true(ends_with(session_run_ms(*state, 50), "^C\r\n> "));
        session_check(*state, "3 5 4");
    }
}

TEST(opening_a_usb_port_resets_nothing_and_ctrl_c_gets_a_prompt)
{
    session_send(*state, "1 1000000000 500000000\r");
    session_run_ms(*state, 10);
    usb_host_set_port_open(*state, false);
    session_run_ms(*state, 10);
    usb_host_set_port_open(*state, true);
    session_send(*state, "\003");
    assert_true(ends_with(session_run_ms(*state, 50), "\n^C\r\n> "));
}

#define ON_BOARD(test) cmocka_unit_test_setup_teardown(test, open_board, check_stack_and_close)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BOARD(every_kind_of_reply),
        ON_BOARD(type_ahead_waits_for_the_slowest_query),
        ON_BOARD(a_paste_is_answered_in_order_or_reported_lost),
        ON_BOARD(ctrl_c_stops_a_search_and_a_long_reply_behind_a_full_buffer),
    };
    const struct CMUnitTest usb_tests[] = {
        ON_BOARD(opening_a_usb_port_resets_nothing_and_ctrl_c_gets_a_prompt),
    };
    int failed = 0;

    for (under_test = cases; under_test != cases + COUNT_OF(cases); under_test++) {
        least_clear = UINT32_MAX;
        failed += cmocka_run_group_tests_name(under_test->board.name, tests, NULL, NULL);
        print_message("%s: %u bytes of SRAM stayed clear\n", under_test->board.name, least_clear);
    }
    under_test = &cases[0];
    return failed + cmocka_run_group_tests(usb_tests, NULL, NULL);
}
