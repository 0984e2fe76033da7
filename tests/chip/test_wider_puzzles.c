// Lines with `to`, on the chips with 1, 2 and 8 KB of SRAM.
#include <stdlib.h>
#include <string.h>

#include "fixture.h"
#include "tests/support/oracle.h"

typedef struct {
    const char *name;
    const char *workspace; // as `info` gives it
    const char *long_plan;
    const char *too_large; // whose bitset fits, but not its queue
} chip_case_t;

static chip_case_t chips[] = {
    {"diecimila", "608", "255 1 to 120 no tap", "3 4 5 5 to 0 2 2 3"},
    {"uno", "1600", "255 254 from 0 1 to 128 0", "2 2 4 35 to 1 1 4 24"},
    {"mega", "7744", "255 254 from 0 1 to 128 0", "4 207 2 4 to 1 162 _ 0"},
};

static const chip_case_t *chip;

static int open_chip(void **state)
{
    chip = *state;
    *state = session_open(chip->name);
    return 0;
}

#define CHIP_TEST(test) TEST_EACH(test, chips, open_chip, close_unrestarted)

static bool is_refusal_for_memory(const char *reply)
{
    return starts_with(reply, "error: ") && strstr(reply, "memory") != NULL;
}

static bool has_1_kb(void)
{
    return chip == &chips[0];
}

CHIP_TEST(the_well_known_puzzles)
{
    static const char *const cases[][2] = {
        {"8 5 3 to 4 4 0 pour only", "7"},
        {"10 7 3 to 5 5 _ pour only", "9"},
        {"24 13 11 5 to 8 8 8 0 pour only", "6"},
        {"40 40 5 4 from 40 40 0 0 to _ _ 2 2 pour only", "9"},
        {"21 127 3 to 100", "5"},
        {"4 3 to 2 _", "6"},
        {"3 5 to total 7", "5"},
        {"800 500 300 to 400 400 0 pour only", "7"},
        {"8,5,3  POUR  Only TO 4 ; 4 ; * From 8 0 0", "7"},
        {"3 5 to 4", "6"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *reply = session_ask(*state, cases[i][0]);

        if (has_1_kb() && starts_with(cases[i][0], "21 127")) { // its bitset alone takes 854 bytes
            judge_error("memory", reply);
            continue;
        }
        assert_true(starts_with(reply, formatted("%s\r\n", cases[i][1])));
        judge_reply(cases[i][0], reply);
    }
    assert_string_equal(session_ask(*state, "count 100000 2 to 25252 2"), "25253\r\n");
}

CHIP_TEST(seeded_puzzles_in_every_command)
{
    static const char *const commands[] = {"", "count ", "show "};
    static const uint32_t size_max[] = {[2] = 120, [3] = 12, [4] = 5};
    int refused = 0;

    random_seed(16);
    for (int round = 0; round < 270; round++) {
        const int pots = 2 + round % 3;
        const problem_t problem = random_problem_for_a_line(pots, size_max[pots]);
        char *line = strdup(formatted("%s%s", commands[round / 3 % 3], problem_line(&problem)));
        const char *reply = session_ask(*state, line);

        if (has_1_kb() && is_refusal_for_memory(reply)) {
            refused++;
        } else {
            judge_reply(line, reply);
        }
        free(line);
    }
    assert_in_range(refused, 0, 10);
}

CHIP_TEST(any_goal_of_the_largest_two_pots)
{
    static const char *const goals[] = {
        "_ 1", "1 *", "0 433494436", "7 433494437", "total 1000000000", "701408733 433494437",
        "5 5"};

    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        session_check(*state, formatted("count 701408733 433494437 to %s", goals[i]));
    }
}

CHIP_TEST(a_plan_of_more_than_255_moves)
{
    const char *reply = session_ask(*state, chip->long_plan);

    assert_true(strtol(reply, NULL, 10) > 255);
    judge_reply(chip->long_plan, reply);
}

CHIP_TEST(the_widest_tables_fit_80_columns)
{
    session_check(*state, "show 1000000000 1000000000 1000000000 1000000000 to 1000000000");
    session_check(*state, "show 1000000000 1000000000 1000000000 500000000 to 500000000 _ 0 _");
    session_check(*state, "show 1000000000 700000000 300000000 to 500000000 pour only");
    session_check(*state, "show 30 30 20 20 to total 70 no tap from 30 30 20 20");
}

CHIP_TEST(show_says_why_a_puzzle_is_impossible)
{
    static const char *const cases[][2] = {
        {"show 8 5 3 to _ 6 _", "6 litres do not fit"},
        {"show 12 8 4 from 2 0 0 to 3", "3 is not a multiple of 2"},
        {"show 8 5 3 to 4 3 1", "empty or full"},
        {"show 8 5 3 to 8 1 _ no tap", "more water"},
        {"show 8 5 3 to 4 0 _ pour only", "no room"},
        {"show 4 4 4 from 3 0 0 to 1 2 0 pour only", "was tried"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *reply = session_ask(*state, cases[i][0]);

        judge_reply(cases[i][0], reply);
        assert_non_null(strstr(reply, cases[i][1]));
    }
}

static void check_refusal(session_t *session, const char *line, const char *cause)
{
    const char *reply = session_ask(session, line);

    judge_error(cause, reply);
    if (has_1_kb()) {
        judge_error("pots up to 255; no flash for others", reply);
    } else {
        judge_refusal(line, reply);
    }
}

CHIP_TEST(a_refusal_names_its_cause_and_harms_nothing)
{
    check_refusal(*state, chip->too_large, "memory");
    session_check(*state, "8 5 3 to 4 4 0 pour only");
    check_refusal(*state, "show 255 254 253 252 from 255 254 0 0 to 99 pour only", "memory");
    check_refusal(*state, "count 25600 5 3 to 12800 0 0", "memory");
    session_check(*state, "99 100 50");
    assert_non_null(
        strstr(session_ask(*state, "info"), formatted("\n%s bytes of search", chip->workspace)));
}

// Its table shows that no plan is shorter than 510 moves, and no search of an Uno's gets as far.
UNO_TEST(a_refusal_keeps_what_the_table_has_proven)
{
    const char *const line = "count 700 699 from 1 0 to 350";

    assert_int_equal(judge_refusal(line, session_ask(*state, line)), 509);
}

static void start_long_search(session_t *session)
{
    session_send(session, formatted("%s\r", chip->too_large));
    session_run_until(session, "\r\n");
    session_clear(session);
    assert_string_equal(session_run_ms(session, 5), "");
}

CHIP_TEST(ctrl_c_stops_a_search_at_once)
{
    start_long_search(*state);
    session_send(*state, "\003");
    assert_string_equal(session_run_ms(*state, 5), "^C\r\n> ");
    session_check(*state, "8 5 3 to 4 4 0 pour only");
}

CHIP_TEST(what_is_typed_during_a_search_waits)
{
    start_long_search(*state);
    for (int line = 0; line < 20; line++) {
        session_send(*state, "3 5 4\r");
    }
    assert_true(is_refusal_for_memory(session_run_until(*state, "\n")));
    assert_int_equal(occurrences(session_run_until_quiet(*state), "> 3 5 4\r\n" SAMPLE_REPLY), 20);
}

CHIP_TEST(five_and_six_pots)
{
    static const char *const commands[] = {"", "count ", "show "};
    static const uint32_t size_max[] = {[5] = 8, [6] = 5};
    int answered = 0;

    if (has_1_kb()) {
        judge_error("this chip has flash for 2 to 4 pots", session_ask(*state, "9 8 7 6 5 to 4"));
        return;
    }
    assert_true(starts_with(session_ask(*state, "100 25 13 3 1 to 33 11 11 0 1"), "13\r\n"));
    judge_by_replay("100 25 13 3 1 to 33 11 11 0 1",
                    session_ask(*state, "100 25 13 3 1 to 33 11 11 0 1"));
    session_check(*state, "11 9 8 4 3 from 1 7 1 2 3 to 1 4 6 0 3 pour only");
    session_check(*state, "255 255 255 255 255 from 255 255 1 0 0 to 0 0 0 1 255 no tap");
    session_check(*state,
                  "show 1000000000 1000000000 1000000000 333333333 333333333 333333334 to 1");
    session_check(*state, "9 7 5 4 3 2 to _ all _ _ _ _");
    judge_error("2 to 6 pots", session_ask(*state, "9 8 7 6 5 4 3 to 4"));
    judge_error("more than 4000000000",
                session_ask(*state, "1000000000 1000000000 1000000000 1000000000 1 to 1"));
    random_seed(42);
    for (int round = 0; round < 90; round++) {
        const problem_t problem = random_problem_for_a_line(5 + round % 2, size_max[5 + round % 2]);
        char *line = strdup(formatted("%s%s", commands[round % 3], problem_line(&problem)));
        const char *reply = session_ask(*state, line);

        if (starts_with(reply, "error")) {
            judge_refusal(line, reply);
        } else {
            judge_reply(line, reply);
            answered++;
        }
        free(line);
    }
    assert_in_range(answered, 70, 90);
}

CHIP_TEST(few_states_of_large_pots)
{
    static const char *const lines[] = {
        "195 48 355 to 325 pour only",
        "count 3600 3599 from 0 1 to 0 20",
        "1006 503 from 654 209 to 0 144",
        "100 90 80 from 1 0 0 to total 3",
    };

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (has_1_kb()) {
            judge_error("no flash for others", session_ask(*state, lines[i]));
        } else {
            session_check(*state, lines[i]);
        }
    }
}

UNO_TEST(short_plans_with_large_pots)
{
    int answered = 0;

    session_check(*state, "140 1631 250 to 991");
    session_check(*state, "500 710 830 971 to 500");
    session_check(*state, "show 1000000000 999999999 999999997 7 to 0 999999999 _ 1");
    random_seed(23);
    for (int round = 0; round < 45; round++) {
        const problem_t problem = random_problem(2 + round % 3, round % 2 ? 4999 : 9999);
        const char *reply = session_ask(*state, problem_line(&problem));

        if (starts_with(reply, "error")) {
            judge_refusal(problem_line(&problem), reply);
        } else if (starts_with(reply, "impossible")) { // at a glance, with too many states to map
            assert_false(oracle_has_plan_within(&problem, 5));
        } else {
            judge_reply(problem_line(&problem), reply);
            answered++;
        }
    }
    assert_in_range(answered, 20, 44);
}

UNO_TEST(named_pots_and_totals_that_the_general_search_has_no_room_for)
{
    int answered = 0;

    assert_true(starts_with(session_ask(*state, "15 9 19 to 2 0 11"), "14\r\n"));
    session_check(*state, "15 9 19 to 2 0 11");
    session_check(*state, "show 99 98 97 to 50 0 0");
    session_check(*state, "1500 900 1900 from 100 0 0 to 200 0 1100");
    session_check(*state, "47 43 41 to total all");
    session_check(*state, "15 9 19 to all 0 0");
    random_seed(35);
    for (int round = 0; round < 60; round++) {
        const problem_t problem = random_hard_problem(3 + round % 2, round % 2 ? 20 : 100);
        const char *reply = session_ask(*state, problem_line(&problem));

        if (starts_with(reply, "error")) {
            judge_refusal(problem_line(&problem), reply);
        } else {
            judge_reply(problem_line(&problem), reply);
            answered++;
        }
    }
    assert_in_range(answered, 45, 60);
}

UNO_TEST(ctrl_c_stops_the_search_for_short_plans_the_table_and_every_amount)
{
    static const char *const lines[] = {"997 991 983 977 to 500\r", "997 991 983 977 to all\r",
                                        "255 254 254 254 to 127\r", "97 89 83 79 to 50 40 30 0\r"};

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        session_send(*state, lines[i]);
        session_run_ms(*state, 30);
        session_clear(*state);
        session_send(*state, "\003");
        assert_string_equal(session_run_ms(*state, 5), "^C\r\n> ");
        session_check(*state, "140 1631 250 to 991");
    }
}

UNO_TEST(ctrl_c_stops_the_search_for_a_plans_next_move)
{
    session_send(*state, "251 250 250 250 250 249 from 1 1 1 1 1 1 to 120\r");
    session_run_until(*state, "\n");
    session_run_until(*state, "\n");
    session_clear(*state);
    assert_string_equal(session_run_ms(*state, 2), "");
    session_send(*state, "\003");
    assert_string_equal(session_run_ms(*state, 5), "^C\r\n> ");
}

UNO_TEST(one_amount_with_pots_up_to_255)
{
    session_t *diecimila = session_open("diecimila");

    assert_true(starts_with(session_ask(*state, "100 99 98 to 50"), "96\r\n"));
    session_check(*state, "100 99 98 to 50");
    session_check(*state, "97 89 83 to all");
    session_check(*state, "show 700 499 301 from 5 6 7 to _ 12 _");
    session_check(*state, "show 4 8 4 from 1 0 0 to 2");
    assert_non_null(strstr(session_ask(*state, "show 4 8 4 from 1 0 0 to 2"), "whole potfuls"));
    random_seed(27);
    for (int round = 0; round < 60; round++) {
        const problem_t problem = random_problem_of_one_amount(3 + round % 2, round % 2 ? 30 : 255);

        session_check(*state, problem_line(&problem));
    }
    judge_error("no flash for others", session_ask(diecimila, "100 99 98 to 50"));
    session_close(diecimila);
}

// It has too many states for the oracle. The CRC is that of a plain search's plan.
UNO_TEST(a_plan_of_504_moves_with_four_pots)
{
    assert_true(starts_with(session_ask(*state, "255 254 254 254 to 127"), "504\r\n"));
    assert_string_equal(session_ask(*state, "crc"), "28377\r\n");
}

UNO_TEST(every_amount)
{
    session_t *diecimila = session_open("diecimila");

    session_check(*state, "3 5 to all");
    session_check(*state, "8 9 10 to 0 _ all pour only");
    session_check(*state, "300 500 to total all");
    session_check(*state, "999 3 2 to _ _ all");
    judge_error("no flash for all", session_ask(diecimila, "3 5 to all"));
    session_close(diecimila);
}

UNO_TEST(a_row_is_unknown_where_count_is_refused)
{
    const char *reply = session_ask(*state, "9999 5000 2 to 9996 0 all");

    assert_true(starts_with(reply, "0 8\r\n1 unknown\r\n2 7\r\n"));
    judge_error("memory", strstr(reply, "error"));
    session_check(*state, "count 9999 5000 2 to 9996 0 0");
    check_refusal(*state, "count 9999 5000 2 to 9996 0 1", "memory");
    session_check(*state, "count 9999 5000 2 to 9996 0 2");
    judge_error("memory", strstr(session_ask(*state, "255 254 2 to 100 50 all"), "error"));
}

TEST(a_search_may_outlast_the_watchdogs_period)
{
    session_t *session = session_open("mega");

    session_check(session, "count 30 29 28 to 0 15 14");
    assert_true(session->reply_delay > chip_cycles_in_ms(session->chip, 550));
    assert_int_equal(session->chip->starts, 1);
    session_close(session);
}
