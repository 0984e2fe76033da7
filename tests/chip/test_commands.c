// The console's commands and `A B C`, in the image that is flashed, where int has 16 bits.
#include <string.h>

#include "firmware/version.h"
#include "fixture.h"

TEST(the_banner_comes_within_50_ms_on_every_board)
{
    for (const board_t *board = boards; board->name != NULL; board++) {
        session_t *session = session_power_on(board->name, NULL);
        const char *output = session_run_ms(session, 50);

        assert_true(starts_with(output, "\r\npots " POTS_VERSION));
        assert_true(ends_with(output, "\r\n> "));
        assert_int_equal(occurrences(output, "\n"), 2);
        session_close(session);
    }
}

UNO_TEST(the_sample_byte_for_byte)
{
    session_send(*state, "3 5 4\r2 4 3\rcount 99 100 50\r\r");
    assert_string_equal(session_run_until_quiet(*state),
                        "3 5 4\r\n" SAMPLE_REPLY
                        "> 2 4 3\r\nimpossible\r\n> count 99 100 50\r\n196\r\n> \r\n> ");
}

UNO_TEST(known_answers)
{
    static const char *const cases[][2] = {
        {"14 26 15", "impossible\r\n"},
        {"8 18 7", "impossible\r\n"},
        {"3 5 0", "0\r\n"},
        {"7 7 7", "1\r\nFILL(1)\r\n"},
        {"3 5 260", "impossible\r\n"},
        {"3 5 65540", "impossible\r\n"},
        {"count 999999999 1000000000 500000000", "1999999996\r\n"},
        {"count 701408733 433494437 1", "866988872\r\n"},
        {"count 1 65535 32767", "65534\r\n"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(session_ask(*state, cases[i][0]), cases[i][1]);
    }
}

UNO_TEST(seeded_classic_plans_back_to_back)
{
    random_seed(5);
    for (int round = 0; round < 500; round++) {
        session_check_query(*state, "", random_classic_query());
    }
}

UNO_TEST(seeded_counts_of_every_size)
{
    random_seed(6);
    for (int round = 0; round < 3000; round++) {
        session_check_query(*state, "count ", random_query(1000000000));
    }
}

UNO_TEST(both_sides_of_every_boundary)
{
    static const uint32_t sizes[] = {1,     3,     99,    100,   101,       255,       256,
                                     32767, 32768, 65535, 65536, 999999999, 1000000000};

    for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(sizes); i++) {
        const uint32_t a = sizes[i / COUNT_OF(sizes)];
        const uint32_t b = sizes[i % COUNT_OF(sizes)];
        const uint32_t targets[] = {1,  a, b, larger(a, b) / 2, larger(a, b) - 1, larger(a, b) + 1,
                                    257};

        for (size_t j = 0; j < COUNT_OF(targets); j++) {
            session_check_query(*state, "count ", (triple_t){a, b, targets[j]});
        }
    }
}

// It also outlasts the watchdog's period about a hundred times.
UNO_TEST(a_plan_of_more_than_65535_moves)
{
    const char *reply = session_ask(*state, "1 70000 33000");

    assert_true(starts_with(reply, "66000\r\n"));
    judge_reply("1 70000 33000", reply);
}

UNO_TEST(the_sample_as_a_table)
{
    assert_string_equal(session_ask(*state, "show 3 5 4"), "step  move       pot 1    pot 2\r\n"
                                                           "   1  FILL(2)    0 [...]  5 [#####]\r\n"
                                                           "   2  POUR(2,1)  3 [###]  2 [##...]\r\n"
                                                           "   3  DROP(1)    0 [...]  2 [##...]\r\n"
                                                           "   4  POUR(2,1)  2 [##.]  0 [.....]\r\n"
                                                           "   5  FILL(2)    2 [##.]  5 [#####]\r\n"
                                                           "   6  POUR(2,1)  3 [###]  4 [####.]\r\n"
                                                           "goal reached at step 6\r\n");
}

UNO_TEST(tables_equal_a_replay)
{
    static const char *const lines[] = {
        "show 1 1 1",
        "show 3 5 0",
        "show 3 5 8",
        "show 6 9 4",
        "show 999999998 1000000000 3",
        "show 1 1000000000 3",
        "show 1000000000 1 999999998",
        "show 999999999 1000000000 2",
        "show 7 1000000000 1000000000",
        "show 1 10100 5001",
    };

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        session_check(*state, lines[i]);
    }
    random_seed(7);
    for (int round = 0; round < 60; round++) {
        const triple_t small = random_query(40);
        const uint32_t scale = random_of_any_size(25000000);

        session_check_query(*state, "show ",
                            (triple_t){small.a * scale, small.b * scale, small.c * scale});
    }
}

UNO_TEST(traces)
{
    static const char *const lines[] = {"trace 7 11 6",  "TRACE 99,100,50", "trace 100 99 101",
                                        "trace 3 5 260", "trace 3 5 0",     "trace 1 1 1"};
    session_t *diecimila = session_open("diecimila");

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        session_check(*state, lines[i]);
    }
    judge_error("no flash for trace", session_ask(diecimila, "trace 3 5 4"));
    session_close(diecimila);
}

UNO_TEST(the_widest_table_fits_80_columns)
{
    session_send(*state, "show 999999999 1000000000 500000000\r");
    session_run_until(*state, "pot 2\r\n");
    session_clear(*state);
    assert_in_range(strlen(session_run_until(*state, "\r")), 70, 80);
}

UNO_TEST(the_heading_moves_over_for_steps_of_five_digits)
{
    session_send(*state, "show 1 10100 5001\r");
    assert_true(ends_with(session_run_until(*state, "FILL(1)"),
                          "\n step  move       pot 1  pot 2\r\n    1  FILL(1)"));
}

// tests/host/test_parser.c has every error. These depend on the widths of numbers, or on a command.
UNO_TEST(errors_name_their_cause)
{
    static const char *const cases[][2] = {
        {"3 18446744073709551621 4", "B must be from 1 to 1000000000"},
        {"3 5 1000000001", "C must be from 0 to 1000000000"},
        {"3 5 4294967300", "C must be from 0 to 1000000000"},
        {"9 8 7 6 5 4 3 to 4", "2 to "},
        {"8 5 from 4294967296 0 to 4", "pot 1's level is above its size"},
        {"9 8 7 6 to 1000000000 1000000000 1000000000", "1000000000 _\r"},
        {"trace 101 5 4", "up to 100"},
        {"trace 3 5 from 1 0 to 4", "only A B C"},
        {"trace 3 5 to all", "trace"},
        {"8 5 to _ 4294967295", "the goal must be from 0 to 1000000000"},
        {"3 5 4 abcdefghijklmnopqrstuvwxyz to 1", "unknown word 'abcdefghijklmnop'"},
        {"3000000 5000 7000 to 1 500 000", "ambiguous"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        judge_error(cases[i][1], session_ask(*state, cases[i][0]));
        session_check(*state, "3 5 4");
    }
}

UNO_TEST(goals_that_only_look_like_one_number)
{
    static const char *const lines[] = {
        "count 3000 5000 to 1 500",  "count 3000 5000 to 1 0",      "count 3 5 to 1 000",
        "count 3000,5000 to 1,000",  "count 3000 5000 to 1000 000", "count 3000 5000 to 0 000",
        "count 1 5000 7 to 1 000 _", "count 1 5000 1 to 1 000 all", "count 1 5000 7 to 1 000 7",
    };

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const char *reply = session_ask(*state, lines[i]);

        assert_false(starts_with(reply, "error"));
        judge_reply(lines[i], reply);
    }
}

UNO_TEST(help_names_the_commands_and_the_limits)
{
    static const char *const words[] = {
        "count A B C", "show A B C", "trace A B C", "info",  "3 5 4",  "1000000000",
        "80",          "two pots",   "tap",         "drain", "either", "8 5 3 to 4 4 0 pour only"};
    const char *help = session_ask(*state, "?");

    judge_reply("?", help);
    assert_in_range(occurrences(help, "\n"), 1, 22);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        assert_non_null(strstr(help, words[i]));
    }
}

TEST(every_board_runs_the_whole_product)
{
    static const char *const lines[] = {
        "99 100 50",
        "count 701408733 433494437 1",
        "show 300000000 500000000 400000000",
        "show 99 100 50",
        "259 5 4",
        "help",
        "info",
        "crc",
        "3 5 x",
    };

    for (const board_t *board = boards; board->name != NULL; board++) {
        session_t *session = session_open(board->name);

        for (size_t i = 0; i < COUNT_OF(lines); i++) {
            session_check(session, lines[i]);
        }
        assert_non_null(
            strstr(session_ask(session, "info"),
                   formatted("version " POTS_VERSION ", board %s, %s at %g MHz, %u baud",
                             board->name, board->chip, board->hertz / 1e6, board->baud)));
        assert_int_equal(session->chip->starts, 1);
        session_close(session);
    }
}
