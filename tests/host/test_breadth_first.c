// The general and the sparse search against the oracle, and when their workspace runs out.
#include "solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

static struct search_case {
    const char *name;
    search_t method;
} searches[] = {{"general", search_generally}, {"sparse", search_sparsely}};

static search_t method;
static size_t workspace_bytes;

static int choose_search(void **state)
{
    method = ((const struct search_case *)*state)->method;
    workspace_bytes = 2 * (size_t)UNO_WORKSPACE;
    return 0;
}

#define SEARCH_TEST(test) TEST_EACH(test, searches, choose_search, NULL)

static void check(const problem_t *problem)
{
    if (!problem_is_met(problem, problem->start)) {
        attempt_t attempt = attempt_with(problem, workspace_bytes, method);

        attempt_check(&attempt, problem, oracle_search(problem));
    }
}

SEARCH_TEST(every_puzzle_with_tiny_pots)
{
    assert_true(for_every_problem(2, 7, check) > 100000);
    assert_true(for_every_problem(3, 3, check) > 100000);
    assert_true(for_every_problem(4, 2, check) > 300000);
}

SEARCH_TEST(seeded_puzzles_of_every_number_of_pots)
{
    static const uint32_t size_max[] = {[2] = 254, [3] = 40, [4] = 12, [5] = 7, [6] = 4};

    workspace_bytes = MEGABYTE / 2;
    random_seed(13);
    for (int round = 0; round < 1500; round++) {
        const problem_t problem = random_problem(2 + round % 5, size_max[2 + round % 5]);

        check(&problem);
    }
}

SEARCH_TEST(a_workspace_of_any_size_gives_the_answer_or_says_that_it_is_too_small)
{
    static const uint32_t size_max[] = {[2] = 40, [3] = 6, [4] = 3, [5] = 2, [6] = 1};
    uint32_t refusals = 0;

    random_seed(14);
    for (int round = 0; round < 500; round++) {
        const problem_t problem = random_problem(2 + round % 5, size_max[2 + round % 5]);
        const size_t needed =
            problem_is_met(&problem, problem.start) ? 0 : workspace_needed(&problem, method);

        for (size_t bytes = 1; needed != 0 && bytes < needed + 20; bytes++) {
            const bool is_answered =
                attempt_check_unless_refused(attempt_with(&problem, bytes, method), &problem);

            assert_int_equal(is_answered, bytes >= needed);
            refusals += !is_answered;
        }
    }
    assert_true(refusals > 20000);
}

TEST(a_bitset_whose_size_would_wrap_32_bits)
{
    const problem_t problem =
        grammar_problem("255 255 255 255 255 from 255 255 1 0 0 to 0 0 0 1 255 no tap");

    assert_false(
        attempt_check_unless_refused(attempt_with(&problem, MEGABYTE, search_generally), &problem));
    assert_true(attempt_check_unless_refused(attempt_to_solve(&problem, UNO_WORKSPACE), &problem));
}

TEST(the_sparse_search_takes_levels_of_any_width)
{
    uint32_t checked = 0;

    method = search_sparsely;
    workspace_bytes = MEGABYTE / 4;
    random_seed(39);
    for (int round = 0; round < 1500; round++) {
        problem_t problem = random_problem(2 + round % 5, random_of_any_size(LITRES_MAX / 6));

        if (oracle_count_states(&problem, 3000) != 0) {
            check(&problem);
            checked += problem_largest_size(&problem) > UINT16_MAX;
        }
    }
    assert_true(checked > 50);
}

// A level that lost its top byte would pass for another, most often for an empty pot.
TEST(sizes_around_each_power_of_256)
{
    static const search_t keyed[] = {search_sparsely, deepen_plainly};

    for (int64_t power = 256; power < LITRES_MAX; power *= 256) {
        for (int64_t size = power - 1; size <= power + 1; size++) {
            // The first takes 3 moves, and the second so many that deepening asks its memo.
            for (int64_t goal = size - 6; goal >= size - 30; goal -= 24) {
                problem_t problem = {.pots = 2, .rules = NO_TAP, .size = {size, 3}, .goal = {goal}};

                problem_set_usual_start(&problem);
                for (size_t i = 0; i < COUNT_OF(keyed); i++) {
                    attempt_t attempt = attempt_with(&problem, MEGA_WORKSPACE, keyed[i]);

                    attempt_check(&attempt, &problem, oracle_search(&problem));
                }
            }
        }
    }
}

// A level takes from one byte to four while it waits.
TEST(the_general_search_around_each_width_of_a_level)
{
    uint32_t long_plans = 0;

    random_seed(44);
    for (int round = 0; round < 162; round++) {
        const int64_t size = (INT64_C(256) << 8 * (round % 3)) - 1 + round / 3 % 3;
        problem_t problem = random_problem(round / 9 % 3 == 0 ? 3 : 2, 40);
        const int large = round / 27 % problem.pots;

        // The oracle cannot map all the states of a large pot beside a tap or a drain.
        problem.rules = size > (problem.pots == 3 ? 257 : 65537) ? POUR_ONLY : problem.rules;
        problem.size[large] = size;
        problem.start[large] = size - random_between(0, 3);
        problem.goal[problem.wanted == IN_EACH_POT ? large : 0] = size - random_between(0, 250);
        if (!problem_is_met(&problem, problem.start)) {
            attempt_t attempt = attempt_with(&problem, 64 * (size_t)MEGABYTE, search_generally);

            long_plans += attempt.result.length > 10;
            attempt_check(&attempt, &problem, oracle_search(&problem));
        }
    }
    assert_true(long_plans > 20);
}

// With one more byte it would reach the goal, so it must have ruled out nearly all shorter plans.
SEARCH_TEST(a_search_that_runs_out_of_room_has_ruled_out_its_layers)
{
    const problem_t problem = grammar_problem("40 39 from 0 1 to 20 0");
    const uint64_t length = oracle_search(&problem).length;
    const attempt_t attempt =
        attempt_with(&problem, workspace_needed(&problem, method) - 1, method);

    assert_in_range(attempt.result.moves_ruled_out, length - 3, length - 1);
    assert_false(attempt_check_unless_refused(attempt, &problem));
}
