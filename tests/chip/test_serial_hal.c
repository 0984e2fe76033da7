// The sketch on Arduino's Serial: through a Leonardo's USB port, and through plain UARTs.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fixture.h"
#include "paste.h"
#include "usb_host.h"

enum {
    SRAM_CLEAR_MIN = 128,
    UNFETCHED_CYCLES_MAX = 64000, // 4 ms at 16 MHz, where the core's buffer fills in 5.5
    ADDRESSES_MAX = 0x2200,
};

typedef struct {
    const char *name;
    const char *chip;
    uint32_t hertz;
    const char *workspace; // as `info` gives it
} serial_case_t;

static serial_case_t cases[] = {
    {"leonardo", "atmega32u4", 16000000, "1600"},
    {"lgt8f328p", "atmega328p", 16000000, "1088"},
    {"uno-20mhz", "atmega328p", 20000000, "1088"},
    {"mega-1280", "atmega1280", 16000000, "7232"},
};

static const serial_case_t *const leonardo = &cases[0];
static const serial_case_t *under_test;
static uint8_t at_power_on[ADDRESSES_MAX];

// Times the gaps between the calls of the HAL's fetch_input(), whose address the build has noted.
static struct {
    avr_run_t run;
    avr_flashaddr_t address;
    uint64_t last_call;
    uint64_t longest_gap;
} polls;

static void run_and_time_polls(avr_t *avr)
{
    if (avr->pc == polls.address) {
        if (polls.last_call != 0 && avr->cycle - polls.last_call > polls.longest_gap) {
            polls.longest_gap = avr->cycle - polls.last_call;
        }
        polls.last_call = avr->cycle;
    }
    polls.run(avr);
}

static void time_polls(avr_t *avr)
{
    FILE *symbol = fopen(formatted(BUILD_FOLDER "/sketches/%s.poll", under_test->name), "r");
    char line[64] = "";

    assert_true(symbol != NULL && fgets(line, sizeof line, symbol) != NULL && fclose(symbol) == 0);
    polls.address = (avr_flashaddr_t)strtoul(line, NULL, 16);
    polls.last_call = polls.longest_gap = 0;
    polls.run = avr->run;
    avr->run = run_and_time_polls;
}

static session_t *power_on(const serial_case_t *sketch)
{
    const board_t board = {.chip = sketch->chip, .hertz = sketch->hertz, .baud = 115200};
    session_t *session =
        session_power_on_any(&board, formatted(BUILD_FOLDER "/sketches/%s.hex", sketch->name));

    under_test = sketch;
    time_polls(session->chip->avr);
    memcpy(at_power_on, session->chip->avr->data, session->chip->avr->ramend + 1U);
    if (sketch == leonardo) {
        usb_host_plug_in(session);
    }
    return session;
}

static int open_board(void **state)
{
    session_t *session = power_on(*state);

    if (under_test == leonardo) {
        usb_host_set_port_open(session, true);
    }
    assert_true(starts_with(session_run_until(session, "\n> "), "\r\npots "));
    session_clear(session);
    *state = session;
    return 0;
}

// A general search writes the last bytes of the workspace. What nothing has written between there
// and the stack still holds the garbage of power-on.
static int check_limits_and_close(void **state)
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
    print_message("%u bytes of SRAM stayed clear; at most %u cycles between polls\n", clear,
                  (unsigned)polls.longest_gap);
    assert_in_range(polls.longest_gap, 1, UNFETCHED_CYCLES_MAX);
    return close_unrestarted(state);
}

#define BOARD_TEST(test) TEST_EACH(test, cases, open_board, check_limits_and_close)

BOARD_TEST(every_kind_of_reply)
{
    static const char *const lines[] = {
        "3 5 4",
        "show 99 100 50",
        "count 701408733 433494437 1",
        "14 163 25 to 99",
        "1400 16301 2500 to 9901",
        "8 5 3 to all",
        "999 3 2 to _ _ all",
        "3 x 4",
        "trace 99 100 50",
        "help",
    };

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        session_check(*state, lines[i]);
    }
    assert_non_null(
        strstr(session_ask(*state, "info"), formatted("\n%s bytes of", under_test->workspace)));
    session_check(*state, "count 3 5 4");
    assert_string_equal(session_ask(*state, "crc"), "40979\r\n"); // by Python's binascii
}

// Each method with its longest steps, while input takes its share of the time.
BOARD_TEST(no_method_goes_long_without_fetching_input)
{
    static const char *const lines[] = {
        "100 99 50",
        "count 701408733 433494437 to 409385550 433494437",
        "255 254 254 254 to 127",
        "show 255 254 253 251 from 1 2 3 4 to 120",
        "count 3500 3499 150 from 1 2 3 to 75",
        "count 29 30 31 to 15 0 16",
        "count 13 14 15 16 to 0 7 8 9",
        "count 9 9 9 8 from 1 2 3 4 to 8 8 8 0",
        "count 92 93 94 to total 9",
        "count 97 89 83 79 from 1 2 3 4 to 50 40 30 _",
        "count 255 254 253 251 from 1 2 3 4 to total 500",
        "count 9973 9967 9949 9941 from 1 2 3 4 to 5000",
        "251 241 239 233 229 227 from 1 2 3 4 5 6 to 120",
        "count 200 198 196 194 192 190 from 1 2 3 4 5 6 to total 501",
        "count 60 58 56 54 52 50 from 1 2 3 4 0 0 to 9 8 7 _ _ _",
        "count 4 4 4 4 4 3 from 1 2 3 4 3 2 to 1 1 1 1 1 0 no tap",
        "count 99999989 99999971 99999959 99999941 99999931 99999847 to 500 no tap",
        "count 3 3 4 7153 from 0 2 0 3878 to 0 0 1 55",
    };

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        session_t *session = *state;

        session_clear(session);
        session_send(session, formatted("%s\r", lines[i]));
        session_run_until(session, "\n");
        while (!ends_with(session->output, "\n> ")) {
            session_send(session, "\001\001\001\001\001\001\001\001\001\001\001\001");
            session_run_ms(session, 1);
            assert_true(chip_cycle(session->chip) < chip_cycles_in_ms(session->chip, 60000));
        }
        session_send(session, "\003");
        session_run_until(session, "^C\r\n> ");
    }
}

TEST(a_full_buffer_in_the_core_is_reported_and_splices_no_line)
{
    static const uint8_t return_at_once[] = {0x08, 0x95};
    void *board = &cases[1];
    uint8_t code[sizeof return_at_once];

    open_board(&board);

    session_t *session = board;
    uint8_t *poll = session->chip->avr->flash + polls.address;

    memcpy(code, poll, sizeof code);
    memcpy(poll, return_at_once, sizeof code);
    session_send(session, formatted("count 3 5 4\r%51s\rcount 2", "count 1 2 1"));
    session_run_ms(session, 20);
    memcpy(poll, code, sizeof code);
    assert_true(starts_with(session_run_ms(session, 50), "count 3 5 4\r\n6\r\n> "));
    assert_non_null(strstr(session->output, "count 1 2 1\r\nerror: input was lost"));
    judge_error("lost", session_ask(session, "3 5 4"));
    session_check(session, "3 5 4");
    session_close(session);
}

BOARD_TEST(type_ahead_waits_for_the_slowest_query)
{
    session_send(*state, "count 23 3 3 3 from 23 3 3 1 to 4 2 2 3\r");
    for (int line = 0; line < 20; line++) {
        session_send(*state, "3 5 4\r");
    }
    session_run_until(*state, "\n> ");
    assert_int_equal(occurrences(session_run_until_quiet(*state), "> 3 5 4\r\n" SAMPLE_REPLY), 20);
}

BOARD_TEST(a_paste_is_answered_in_order_or_reported_lost)
{
    random_seed(25);
    for (int round = 0; round < 6; round++) {
        check_paste(*state, random_between(1, PASTE_LINES_MAX / 2), "\r\n");
    }
}

BOARD_TEST(ctrl_c_stops_a_search_and_a_long_reply_behind_a_full_buffer)
{
    static const char *const lines[] = {"9973 9967 9949 9941 to 5000\r",
                                        "1 1000000000 500000000\r"};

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

TEST(a_usb_port_that_is_closed_stops_nothing_and_ctrl_c_gets_a_prompt)
{
    session_t *session = power_on(leonardo);

    // A host that has not raised DTR hears nothing, but what it sends starts the firmware.
    session_send(session, "1 1000000000 500000000\r");
    assert_string_equal(session_run_ms(session, 100), "");
    for (int opening = 0; opening < 2; opening++) {
        usb_host_set_port_open(session, true);
        session_run_ms(session, 30);
        session_send(session, "\003");
        assert_true(ends_with(session_run_ms(session, 50), ")\r\n^C\r\n> "));
        assert_null(strstr(session->output, "pots"));
        session_send(session, "1 1000000000 500000000\r");
        usb_host_set_port_open(session, false);
        session_run_ms(session, 10);
    }
    session_close(session);
}

static void pause_in_reply(session_t *session, const char *line, const char *keys)
{
    session_clear(session);
    session_send(session, formatted("%s\r", line));
    session_run_until(session, ")\r\n");
    usb_host_set_reading(false);
    session_run_ms(session, 600);
    session_send(session, keys);
    session_run_ms(session, 600);
    usb_host_set_reading(true);
}

TEST(a_usb_host_that_pauses_loses_no_byte_and_may_still_send_ctrl_c)
{
    void *board = &cases[0];

    open_board(&board);

    session_t *session = board;

    pause_in_reply(session, "99 100 50", "");
    session_run_until(session, "\n> ");
    session->output[session->length - strlen("> ")] = '\0';
    judge_reply("99 100 50", session->output + strlen("99 100 50\r\n"));
    pause_in_reply(session, "1 1000000000 500000000", "\003");
    assert_true(ends_with(session_run_ms(session, 50), ")\r\n^C\r\n> "));
    session_close(session);
}
