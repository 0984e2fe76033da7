// One amount with a tap, against the oracle that maps the states, and where its table ends.
#include "solving.h"
#include "tests/support/testing.h"

// solver.c asserts that these are within the workspaces that are promised for an AVR.
enum {
    FOR_FOUR_POTS_OF_255 = SOLVER_WORKSPACE_MIN + 1020,
    FOR_1500_LITRES = SOLVER_WORKSPACE_MIN + 1500,
};

static uint32_t solved;
static uint32_t impossible;

// Whether the table gave the answer.
static bool check_in(const problem_t *problem, uint16_t workspace_bytes)
{
    attempt_t attempt = attempt_to_solve(problem, workspace_bytes);
    const bool by_table =
        attempt.method == METHOD_ONE_AMOUNT && attempt.result.outcome != OUTCOME_REFUSED;

    solved += by_table && attempt.result.outcome == OUTCOME_SOLVED;
    impossible += by_table && attempt.result.reason == REASON_NO_ACCOUNT;
    if (attempt.result.outcome == OUTCOME_REFUSED) {
        attempt_end(&attempt);
    } else {
        attempt_check(&attempt, problem, oracle_search(problem));
    }
    return by_table || attempt.method & (METHOD_GLANCE | METHOD_TWO_POT_SEARCH | METHOD_ARITHMETIC);
}

static void check_if_it_suits(const problem_t *problem)
{
    if (problem_has_a_tap_and_one_amount(problem)) {
        assert_true(check_in(problem, FOR_FOUR_POTS_OF_255));
    }
}

TEST(every_start_amount_and_goal_of_small_pots)
{
    solved = impossible = 0;
    for_every_problem(2, 14, check_if_it_suits);
    for_every_problem(3, 6, check_if_it_suits);
    for_every_problem(4, 3, check_if_it_suits);
    assert_true(solved > 400000 && impossible > 5000);
}

TEST(seeded_larger_pots_at_any_scale)
{
    static const uint32_t size_max[] = {[2] = 255, [3] = 120, [4] = 30, [5] = 10, [6] = 5};

    solved = 0;
    random_seed(26);
    for (int round = 0; round < 1200; round++) {
        const int pots = 2 + round % 5;
        const problem_t problem = problem_scaled(random_problem_of_one_amount(pots, size_max[pots]),
                                                 random_of_any_size(LITRES_MAX / 255));

        check_if_it_suits(&problem);
    }
    assert_true(solved > 700);
}

TEST(long_plans)
{
    static const problem_t problems[] = {
        {.pots = 2, .size = {255, 254}, .start = {0, 1}, .goal = {128}},
        {.pots = 3, .size = {100, 99, 98}, .goal = {50}},
        {.pots = 3,
         .size = {254, 255, 254},
         .wanted = IN_EACH_POT,
         .goal = {127, WILDCARD, WILDCARD}},
        {.pots = 4, .size = {41, 40, 40, 40}, .goal = {20}},
    };

    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        assert_true(oracle_search(&problems[i]).length > 70);
        check_if_it_suits(&problems[i]);
    }
}

TEST(a_table_that_just_fits_and_one_that_just_does_not)
{
    const problem_t problem = {.pots = 3, .size = {300, 300, 299}, .goal = {20}};
    const uint16_t needed =
        ROUND_UP(sizeof(potfuls_t) + 899 + 1, deepening_t) + sizeof(one_amount_t);

    assert_true(check_in(&problem, needed));
    assert_false(check_in(&problem, needed - 1));
    assert_true(
        check_in(&(problem_t){.pots = 3, .size = {700, 499, 301}, .goal = {12}}, FOR_1500_LITRES));
    assert_true(
        check_in(&(problem_t){.pots = 6, .size = {250, 250, 250, 250, 251, 249}, .goal = {2}},
                 FOR_1500_LITRES));
    assert_true(
        check_in(&(problem_t){.pots = 2, .size = {3751, 3749}, .start = {1, 0}, .goal = {99}},
                 MEGA_WORKSPACE));
}

TEST(entries_that_outgrow_a_byte_give_no_wrong_answer)
{
    // With the second pair, a third of the amounts are impossible, which the table cannot prove.
    static const problem_t problems[] = {{.pots = 2, .size = {600, 599}, .start = {0, 1}},
                                         {.pots = 2, .size = {999, 996}, .start = {1, 0}}};

    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        problem_t problem = problems[i];
        uint32_t passed_on = 0;

        for (problem.goal[0] = 2; problem.goal[0] < problem.size[1]; problem.goal[0]++) {
            const solution_t expected = oracle_search(&problem);
            const bool is_short = expected.possible && expected.length < 510;

            assert_int_equal(check_in(&problem, MEGA_WORKSPACE), is_short);
            passed_on += !is_short;
        }
        assert_true(passed_on > 300);
    }
}
