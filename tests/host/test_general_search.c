// Any puzzle against the oracle, and what happens when the workspace runs out.
#include "solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

static uint32_t searches;

static void check(const problem_t *problem)
{
    attempt_t attempt = attempt_to_solve(problem, MEGA_WORKSPACE);

    searches += attempt.method == METHOD_GENERAL_SEARCH;
    attempt_check(&attempt, problem, oracle_search(problem));
}

// A chip without the table of potfuls gives its puzzles to the general search.
static void check_also_alone(const problem_t *problem)
{
    check(problem);
    if (problem_has_a_tap_and_one_amount(problem) && !problem_is_met(problem, problem->start)) {
        attempt_t attempt = attempt_general_search(problem, MEGA_WORKSPACE);

        attempt_check(&attempt, problem, oracle_search(problem));
    }
}

TEST(every_puzzle_with_tiny_pots)
{
    searches = 0;
    assert_true(for_every_problem(2, 7, check_also_alone) > 100000);
    assert_true(for_every_problem(3, 3, check_also_alone) > 100000);
    assert_true(for_every_problem(4, 2, check_also_alone) > 300000);
    assert_true(searches > 300000);
}

TEST(seeded_puzzles_at_any_scale)
{
    static const uint32_t size_max[] = {[2] = 255, [3] = 25, [4] = 8};

    searches = 0;
    random_seed(13);
    for (int round = 0; round < 9000; round++) {
        const int pots = 2 + round % 3;
        const problem_t small = random_problem(pots, size_max[pots]);
        const problem_t problem =
            problem_scaled(small, random_of_any_size(LITRES_MAX / (4 * size_max[pots] + 4)));

        check(&problem);
    }
    assert_true(searches > 3000);
}

TEST(a_workspace_of_any_size_gives_the_answer_or_says_that_it_is_too_small)
{
    uint32_t refusals = 0;

    random_seed(14);
    for (int round = 0; round < 900; round++) {
        const int pots = 2 + round % 3;
        const problem_t problem = random_problem(pots, pots == 2 ? 60 : 30 / (uint32_t)pots - 3);

        if (problem_is_met(&problem, problem.start)) {
            continue;
        }

        const uint16_t needed = workspace_needed(&problem);

        for (uint16_t bytes = 1; bytes < needed + 20; bytes++) {
            attempt_t attempt = attempt_general_search(&problem, bytes);

            if (bytes < needed) {
                assert_int_equal(attempt.result.outcome, OUTCOME_REFUSED);
                attempt_end(&attempt);
                refusals++;
            } else {
                attempt_check(&attempt, &problem, oracle_search(&problem));
            }
        }
    }
    assert_true(refusals > 20000);
}

static attempt_t attempt_line(const char *line)
{
    problem_t problem;

    assert_int_equal(grammar_read(line, &problem), MEANS_PLAN);

    attempt_t attempt = attempt_to_solve(&problem, MEGA_WORKSPACE);

    attempt_end(&attempt);
    return attempt;
}

#define HUGE_POTS "1000000000 999999999 999999998 7 "

TEST(a_glance_settles_pots_of_any_size)
{
    static const struct {
        const char *line;
        reason_t reason;
    } cases[] = {
        {"999999999 600 3 to 1000000000", REASON_DOES_NOT_FIT},
        {"999999 600 7 to total 1000607", REASON_DOES_NOT_FIT},
        {HUGE_POTS "to _ _ _ 8", REASON_DOES_NOT_FIT},
        {"999999999 600 3 to 4", REASON_NOT_A_MULTIPLE},
        {"999999996 600 12 from 6 0 0 to total 9", REASON_NOT_A_MULTIPLE},
        {"999999999 600 3 to 0 _ 2", REASON_NOT_A_MULTIPLE},
        {HUGE_POTS "to 1 2 3 4", REASON_NONE_EMPTY_OR_FULL},
        {HUGE_POTS "from 1 1 1 1 to 5 no tap", REASON_TOO_LITTLE_WATER},
        {HUGE_POTS "to 1000000000 999999999 999999998 _ no tap", REASON_TOO_LITTLE_WATER},
        {HUGE_POTS "to total 999999999 pour only", REASON_TOO_MUCH_WATER},
        {HUGE_POTS "to 999999992 0 0 _ pour only", REASON_TOO_MUCH_WATER},
        {"1000 999 7 from 1000 15 7 to 14 pour only", REASON_TOO_MUCH_WATER},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const attempt_t attempt = attempt_line(cases[i].line);

        assert_int_equal(attempt.method, METHOD_ONE_STEP);
        assert_int_equal(attempt.result.outcome, OUTCOME_IMPOSSIBLE);
        assert_int_equal(attempt.result.reason, cases[i].reason);
    }
    assert_int_equal(attempt_line(HUGE_POTS "from 1 2 3 4 to 1 2 3 4").result.outcome,
                     OUTCOME_SOLVED);
}

static reason_t why_refused(const char *line)
{
    const result_t result = attempt_line(line).result;

    assert_int_equal(result.outcome, OUTCOME_REFUSED);
    return result.reason;
}

TEST(what_cannot_be_searched_is_never_called_impossible)
{
    assert_int_equal(why_refused("256 255 254 to 128 64 0"), REASON_POT_TOO_LARGE);
    assert_int_equal(why_refused("510 6 from 1 0 to 254 0"), REASON_POT_TOO_LARGE);
    assert_int_equal(attempt_line("510 4 from 2 0 to 254 0").result.outcome, OUTCOME_SOLVED);
    assert_int_equal(why_refused("255 255 255 254 to total 99"), REASON_OUT_OF_MEMORY);
    assert_int_equal(why_refused("255 254 253 to 99 50 0"), REASON_OUT_OF_MEMORY);
}
