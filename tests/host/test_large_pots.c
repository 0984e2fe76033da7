// Pots beyond an AVR's numbers, in a PC's workspace.
#include "solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

enum {
    TABLE_POT_MAX = 1 << 20,
};

static const int64_t edges[] = {16383, 32767, 65536, 1000000, TABLE_POT_MAX};

// It has a tap, and a first pot of about that size. So many random moves lead to its goal.
static problem_t random_problem_near(int64_t size, int pots, uint32_t moves)
{
    problem_t problem = random_problem(pots, random_of_any_size((uint32_t)size / 2));
    int64_t levels[PROBLEM_POTS_MAX];

    problem.rules = WITH_TAP;
    problem.size[0] = size - 1 + random_between(0, 2);
    problem.start[0] =
        problem_has_usual_start(&problem) ? 0 : random_between(0, (uint32_t)size - 1);
    problem_walk(&problem, moves, levels);
    problem.goal[0] = levels[0];
    for (int i = 1; i < pots; i++) {
        problem.goal[0] += problem.wanted == IN_TOTAL ? levels[i] : 0;
        problem.goal[i] = random_between(0, 1) ? WILDCARD : levels[i];
    }
    return problem;
}

TEST(short_plans_around_each_edge_agree_with_the_oracle)
{
    uint32_t by_table = 0;

    random_seed(47);
    for (int round = 0; round < 150; round++) {
        const int pots = 2 + round % 2;
        problem_t problem = random_problem_near(edges[round / 2 % 5], pots, pots == 2 ? 40 : 9);
        attempt_t attempt = attempt_to_solve(&problem, PC_WORKSPACE);

        by_table +=
            attempt.method == METHOD_ONE_AMOUNT || attempt.method == METHOD_BOUNDED_DEEPENING;
        attempt_check(&attempt, &problem, oracle_search(&problem));
    }
    assert_true(by_table > 50);
}

// Two pots have few enough states for the oracle to map them all.
TEST(long_plans_and_proofs_around_the_smaller_edges_agree_with_the_oracle)
{
    uint32_t long_plans = 0;
    uint32_t proofs = 0;

    random_seed(48);
    for (int round = 0; round < 45; round++) {
        problem_t problem = random_problem_near(edges[round % 3], 2, 0);

        if (round % 2 != 0) { // both pots together reach the edge
            problem.size[0] -= problem.size[1];
            problem.start[0] = LESSER(problem.start[0], problem.size[0]);
        }
        problem.goal[0] = random_between(1, (uint32_t)problem.size[0]);
        problem.goal[1] = random_between(0, 1) ? WILDCARD : 0;

        attempt_t attempt = attempt_to_solve(&problem, PC_WORKSPACE);

        long_plans += attempt.result.length > 500;
        proofs += attempt.result.outcome == OUTCOME_IMPOSSIBLE;
        attempt_check(&attempt, &problem, oracle_search(&problem));
    }
    assert_true(long_plans > 10 && proofs > 0);
}

TEST(the_table_ends_with_the_largest_pot_of_2_to_the_20th)
{
    for (int64_t size = TABLE_POT_MAX; size <= TABLE_POT_MAX + 1; size++) {
        const problem_t problem = {.pots = 3, .size = {3, 5, size}, .goal = {size - 11}};
        attempt_t attempt = attempt_to_solve(&problem, PC_WORKSPACE);

        assert_int_equal(attempt.method == METHOD_ONE_AMOUNT, size == TABLE_POT_MAX);
        attempt_check(&attempt, &problem, oracle_search(&problem));
    }
}

// These have too many states for the oracle. So each plan is replayed, and may be no longer than
// the random walk that gave its goal.
TEST(one_amount_is_answered_up_to_a_million_litres_in_all)
{
    uint32_t long_plans = 0;

    random_seed(49);
    for (int round = 0; round < 40; round++) {
        const int pots = 3 + round % 4;
        problem_t problem = random_problem_of_one_amount(pots, 1000000 / (uint32_t)pots);
        int64_t levels[PROBLEM_POTS_MAX];
        int64_t others = 0;

        for (int i = 1; i < pots; i++) {
            others += problem.size[i];
            problem.goal[i] = WILDCARD;
        }
        problem.size[0] = 1000000 - others;
        do {
            problem_walk(&problem, 500, levels);
        } while (levels[0] == 0 || levels[0] == problem.size[0]);
        problem.goal[0] = levels[0];

        attempt_t attempt = attempt_to_solve(&problem, PC_WORKSPACE);

        assert_in_range(attempt.result.length, 0, 500);
        long_plans += attempt.result.length > 5;
        attempt_replay(&attempt, &problem);
    }
    assert_true(long_plans > 3);
}

// The lengths are those of a plain breadth-first search.
TEST(a_large_pot_beside_small_ones)
{
    static const struct {
        const char *line;
        uint32_t length;
    } cases[] = {
        {"3 5 1000000 to 500000", 200000},
        {"1 4 10 15 22 20000 to _ _ _ _ _ 181", 19},
        {"5 7 9 65536 to 32768", 7282},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const problem_t problem = grammar_problem(cases[i].line);
        attempt_t attempt = attempt_to_solve(&problem, PC_WORKSPACE);

        assert_int_equal(attempt.result.length, cases[i].length);
        attempt_replay(&attempt, &problem);
    }
}
