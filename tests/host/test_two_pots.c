// The two-pot search and the arithmetic, against the oracles.
#include <string.h>

#include "firmware/searches/two_pot_search.h"
#include "solving.h"
#include "tests/support/testing.h"

static void check_start(const problem_t *problem, solution_t expected, uint64_t moves_max)
{
    attempt_t attempt = attempt_to_solve(problem, TWO_POT_WORKSPACE_BYTES);

    assert_true(attempt.method & (METHOD_GLANCE | METHOD_TWO_POT_SEARCH | METHOD_ARITHMETIC));
    attempt_check_start(&attempt, problem, expected, moves_max);
}

static void check(const problem_t *problem, solution_t expected)
{
    check_start(problem, expected, expected.length);
}

// Two empty pots and a tap, with a goal on the rim more often than not.
static problem_t random_two_pots(uint32_t litres_max)
{
    const triple_t triple = random_query(litres_max);
    const uint32_t pot = triple.c > triple.a || (triple.c <= triple.b && random_between(0, 1));
    problem_t problem = problem_of(triple);
    const int64_t others[] = {0, problem.size[1 - pot], WILDCARD, WILDCARD, 1};

    problem.wanted = (wanted_t)random_between(0, GOAL_KINDS - 1);
    if (problem.wanted == IN_EACH_POT) {
        problem.goal[pot] = triple.c;
        problem.goal[1 - pot] = others[random_between(0, COUNT_OF(others) - 1)];
    } else if (problem.wanted == IN_TOTAL && triple.c + others[1] <= LITRES_MAX) {
        problem.goal[0] += others[random_between(0, 1)];
    }
    return problem;
}

TEST(every_classic_query)
{
    uint32_t count = 0;
    uint32_t impossible = 0;
    uint32_t longest = 0;

    for (triple_t triple = {0}; next_classic_query(&triple); count++) {
        const problem_t problem = problem_of(triple);
        const solution_t expected = oracle_search(&problem);

        check(&problem, expected);
        assert_true(expected.length == oracle_count_pours(&problem).length);
        assert_true(expected.length < triple.a + triple.b);
        impossible += !expected.possible;
        longest = larger(longest, (uint32_t)expected.length);
    }
    assert_int_equal(count, CLASSIC_QUERIES);
    assert_int_equal(impossible, 181046);
    assert_int_equal(longest, 196);
}

// A search for a target that fits no pot goes furthest: every other one is a beginning of it.
TEST(the_two_pot_queue_takes_each_cell_of_the_cycle_once)
{
    const uint8_t unused = 0xFF;
    uint8_t workspace[TWO_POT_WORKSPACE_BYTES];

    for (uint32_t a = 1; a <= CLASSIC_MAX; a++) {
        for (uint32_t b = 1; b <= CLASSIC_MAX; b++) {
            result_t result = {0};

            memset(workspace, unused, sizeof workspace);
            pots_two_pot_search((uint8_t)a, (uint8_t)b, CLASSIC_MAX + 1, workspace, &result);
            assert_int_equal(result.outcome, OUTCOME_IMPOSSIBLE);
            // Each reachable cell of the rim, but for the corner where both are full.
            assert_ptr_equal(memchr(workspace + 1, unused, TWO_POT_QUEUE_BYTES - 1),
                             workspace + 2 * (a + b) / oracle_gcd(a, b) - 1);
        }
    }
}

TEST(every_goal_of_small_pots)
{
    for (uint32_t pair = 0; pair < 24 * 24; pair++) {
        problem_t problem = problem_of((triple_t){pair / 24 + 1, pair % 24 + 1, 0});

        do {
            // At this scale no goal goes to the two-pot search.
            const problem_t large = problem_scaled(problem, 101);
            const solution_t expected = oracle_search(&problem);

            check(&problem, expected);
            check(&large, expected);
            check(&large, oracle_formula(&large));
        } while (problem_next_goal(&problem));
    }
}

TEST(larger_pots_agree_with_a_search)
{
    random_seed(2);
    for (int round = 0; round < 1500; round++) {
        const problem_t problem = random_two_pots(3000);

        check(&problem, oracle_search(&problem));
    }
}

TEST(every_target_of_larger_pots_agrees_with_a_search_of_the_whole_grid)
{
    random_seed(2);
    for (int round = 0; round < 60; round++) {
        triple_t triple = random_query(3000);

        for (triple.c = 0; triple.c <= larger(triple.a, triple.b) + 1; triple.c++) {
            const problem_t problem = problem_of(triple);

            check_start(&problem, oracle_search(&problem), 1);
        }
    }
}

TEST(pots_of_millions_agree_with_counting_the_pours)
{
    random_seed(3);
    for (int round = 0; round < 40; round++) {
        const problem_t problem = problem_of(random_query(3000000));

        check(&problem, oracle_count_pours(&problem));
        check_start(&problem, oracle_formula(&problem), 10);
    }
}

TEST(pots_up_to_the_limit_agree_with_the_formula)
{
    random_seed(4);
    for (int round = 0; round < 10000; round++) {
        const problem_t abc = problem_of(random_query(LITRES_MAX));
        const problem_t problem = random_two_pots(LITRES_MAX);

        check_start(&abc, oracle_formula(&abc), 10);
        check_start(&problem, oracle_formula(&problem), 10);
    }
}
