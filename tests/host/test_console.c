// The whole firmware under the sanitizers, from a line's bytes to its judged reply.
#include <stdio.h>
#include <string.h>

#include "fake_hal.h"
#include "firmware/searches/two_pot_search.h"
#include "firmware/solvers/race.h"
#include "hal/hal.h"
#include "solving.h"
#include "tests/support/judge.h"
#include "tests/support/problem.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

static const char *unsent;
static size_t turns_until_ctrl_c;

// It types when the firmware rests. Once the line is out, each turn of the interrupt counts.
static bool type(bool resting)
{
    if (*unsent == '\0') {
        if (!resting && --turns_until_ctrl_c == 0) {
            hal_on_receive(0x03, 0);
        }
        return false;
    }
    if (resting) {
        hal_on_receive((uint8_t)*unsent++, 0);
    }
    return true;
}

// All that follows the first prompt.
static const char *output_for(const char *keys, size_t ctrl_c_turn)
{
    unsent = keys;
    turns_until_ctrl_c = ctrl_c_turn;
    fake_hal_reset();
    fake_hal_run(firmware_main, type);
    return strstr(fake_hal_take_output(), "\n> ") + strlen("\n> ");
}

static void check(const char *keys)
{
    const char *output = output_for(keys, SIZE_MAX);
    const exchange_t *exchange = transcript_next(&output);

    assert_non_null(exchange);
    judge_reply(exchange->line.text, exchange->reply);
    assert_string_equal(output, "");
}

static const char *const kinds_of_line[] = {
    "3 5 4\r",
    "show 3 5 4\r",
    "show 8 5 3 to 4 4 0 pour only\r",
    "show 6 9 4\r",
    "show 8 5 3 to 9\r",
    "show 3 5 to 0\r",
    "trace 3 5 4\r",
    "trace 2 4 to 3\r",
    "trace 13 11 6\r",
    "trace 3 5 to total 4\r",
    "help\r",
    "info\r",
    "3 5 x\r",
    "8 0 3 to 4\r",
    "count 300 500 400\r",
    "3 5 to all\r",
    "COUNT 8;9;10 pour only to 0;_;All\r",
    "4 6 to 1 all\r",
    "1000000000 500000000 500000000 to total all\r",
    "show 3 5 to all\r",
    "3 5 to all all\r",
    "3 5 all\r",
    "8 5 3 to 4 4\r",
    "show 9 7 4 from 1 2 3 to _ 6 _\r",
    "show 1000000000 999999999 7 1 to 999999993\r",
    "show 11 9 8 4 3 from 1 7 1 2 3 to 1 4 6 0 3 pour only\r",
    "show 9999 9998 9997 9996 9995 9994 to 5\r",
    "show 99999 99998 99997 99996 99995 1 to 4\r",
    "show 1000000000 1000000000 1000000000 333333333 333333333 333333334 to 1\r",
    "1000000000 1000000000 1000000000 333333333 333333334 333333334 to 1\r",
    "1 2 3 4 5 6 7 to 1\r",
};

TEST(every_kind_of_line_gets_its_reply)
{
    for (size_t i = 0; i < COUNT_OF(kinds_of_line); i++) {
        check(kinds_of_line[i]);
    }
}

TEST(seeded_puzzles_in_every_command)
{
    static const char *const commands[] = {"", "count ", "show "};
    static const uint32_t size_max[] = {[2] = 120, [3] = 12, [4] = 4, [5] = 2, [6] = 1};

    random_seed(18);
    for (int round = 0; round < 3000; round++) {
        const int pots = 2 + round % 5;
        const problem_t problem = random_problem_for_a_line(pots, size_max[pots]);

        check(formatted("%s%s\r", commands[round % 3], problem_line(&problem)));
    }
}

TEST(a_trace_is_a_plain_search_node_for_node)
{
    random_seed(29);
    for (uint32_t i = 0; i < 12 * 12 * 14; i++) {
        const triple_t query = random_classic_query();

        check(formatted("trace %u %u %u\r", i % 12 + 1, i / 12 % 12 + 1, i / 144));
        check(formatted("trace %u %u %u\r", query.a, query.b, query.c));
    }
}

TEST(a_trace_shows_the_bytes_that_a_plain_query_leaves_in_the_workspace)
{
    uint8_t workspace[TWO_POT_WORKSPACE_BYTES];

    output_for("7 11 6\r", SIZE_MAX);
    memcpy(workspace, hal_workspace, sizeof workspace);
    memset(hal_workspace, 0xEE, sizeof workspace);

    const char *output = output_for("trace 7 11 6\r", SIZE_MAX);

    assert_memory_equal(hal_workspace + TWO_POT_QUEUE_BYTES, workspace + TWO_POT_QUEUE_BYTES,
                        TWO_POT_BITSET_BYTES);
    for (int place = 0; place <= 20; place++) {
        const char *row = strstr(output, formatted("\n%d ", place));

        assert_true(starts_with(strchr(row, '[') - strlen("queue entry  "),
                                formatted("%02X", workspace[place])));
    }
}

static void check_random_table(int pots, uint32_t size_max)
{
    problem_t problem = random_problem_for_a_line(pots, size_max);
    const uint32_t last = problem.wanted == IN_EACH_POT ? (uint32_t)pots - 1 : 0;

    problem.goal[random_between(0, last)] = EVERY_AMOUNT;
    check(formatted("%s\r", problem_line(&problem)));
}

TEST(seeded_puzzles_with_every_amount)
{
    static const uint32_t size_max[] = {[2] = 120, [3] = 9, [4] = 4, [5] = 2, [6] = 1};

    random_seed(19);
    for (int round = 0; round < 1500; round++) {
        check_random_table(2 + round % 5, size_max[2 + round % 5]);
    }
}

// A race needs a megabyte. It lies at the workspace's start, where it can be seen afterwards.
static const race_t *const race = (const race_t *)hal_workspace;

TEST(seeded_tables_are_right_whoever_wins_the_race)
{
    static const uint32_t size_max[] = {[2] = 900, [3] = 45, [4] = 12, [5] = 6, [6] = 4};
    int without_survey = 0;
    int with_part_of_one = 0;
    int with_a_whole_one = 0;

    fake_hal_set_workspace(MEGABYTE);
    random_seed(53);
    for (int round = 0; round < 1000; round++) {
        check_random_table(2 + round % 5, size_max[2 + round % 5]);
        if (race->survey == NULL) {
            without_survey++;
        } else if (race->survey->result.outcome == OUTCOME_OPEN) {
            with_part_of_one++;
        } else {
            with_a_whole_one++;
        }
    }
    fake_hal_set_workspace(UNO_WORKSPACE);
    assert_true(without_survey > 10 && with_part_of_one > 100 && with_a_whole_one > 100);
}

// The survey of the first outgrows its memory before it comes to a row's goal. The bitset of the
// second fits, but its distances do not. The third has no bitset.
TEST(without_room_for_a_survey_each_row_is_what_count_says)
{
    static const char *const tables[] = {"120 119 117 2 from 120 119 0 0 to 60 59 1 %s no tap",
                                         "300000 2 from 1 0 to 8 %s", "90000 89999 2 to 1 _ %s"};

    fake_hal_set_workspace(MEGABYTE);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        char table[REPLY_SIZE];
        const char *const gap = strstr(tables[i], "%s");
        const int before = (int)(gap - tables[i]);

        (void)snprintf(table, sizeof table, "%s",
                       output_for(formatted("%.*sall%s\r", before, tables[i], gap + 2), SIZE_MAX));
        for (int amount = 0; amount <= 2; amount++) {
            const char *output = output_for(
                formatted("count %.*s%d%s\r", before, tables[i], amount, gap + 2), SIZE_MAX);
            const char *const count = transcript_next(&output)->reply;
            const char *const row = starts_with(count, "error") ? "unknown\r\n" : count;

            assert_non_null(strstr(table, formatted("\n%d %s", amount, row)));
        }
    }
    fake_hal_set_workspace(UNO_WORKSPACE);
}

// The first turn comes as the line's end is taken, and one more after each byte that is sent.
TEST(ctrl_c_after_any_byte_ends_the_output_with_that_line)
{
    static char whole[REPLY_SIZE];

    for (size_t i = 0; i < COUNT_OF(kinds_of_line); i++) {
        (void)snprintf(whole, sizeof whole, "%s", output_for(kinds_of_line[i], SIZE_MAX));

        const size_t echo = strlen(kinds_of_line[i]) - 1;

        for (size_t sent = 1; echo + sent <= strlen(whole) - strlen("> "); sent++) {
            const int kept = (int)(strchr(whole + echo + sent - 1, '\n') + 1 - whole);

            assert_string_equal(output_for(kinds_of_line[i], sent + 1),
                                formatted("%.*s^C\r\n> ", kept, whole));
        }
    }
}
