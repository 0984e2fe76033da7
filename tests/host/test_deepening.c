// Short plans against the oracle's, and what a refusal claims.
#include <string.h>

#include "solving.h"
#include "tests/support/testing.h"

static uint32_t answers;
static uint32_t refusals;

static void check_attempt(attempt_t attempt, const problem_t *problem)
{
    if (attempt.result.outcome != OUTCOME_REFUSED) {
        attempt_check(&attempt, problem, oracle_search(problem));
        answers++;
        return;
    }
    if (oracle_has_plan_within(problem, attempt.result.moves_ruled_out)) {
        fail_with("%s: a plan was ruled out wrongly", problem_line(problem));
    }
    for (int i = 0; i < problem->pots; i++) {
        assert_int_equal(attempt.puzzle.pot[i + 1].level, problem->start[i]);
    }
    attempt_end(&attempt);
    refusals++;
}

// A goal that is out of reach takes the search's whole effort, so only a sample of those is tried.
static void check_tiny(const problem_t *problem)
{
    const bool possible = oracle_search(problem).possible;

    if (!problem_is_met(problem, problem->start) && (possible || random_between(0, 199) == 0)) {
        const attempt_t attempt = attempt_deepening(problem);

        assert_false(possible && attempt.result.outcome == OUTCOME_REFUSED);
        check_attempt(attempt, problem);
    }
}

TEST(every_puzzle_with_tiny_pots)
{
    answers = refusals = 0;
    random_seed(20);
    for_every_problem(2, 7, check_tiny);
    for_every_problem(3, 3, check_tiny);
    for_every_problem(4, 2, check_tiny);
    assert_true(answers > 300000 && refusals > 100);
}

TEST(seeded_puzzles_that_the_general_search_refuses)
{
    answers = refusals = 0;
    random_seed(21);
    for (int round = 0; round < 4500; round++) {
        const int pots = 2 + round % 3;
        const problem_t problem =
            random_problem(pots, round % 2 ? 200 : LITRES_MAX / (uint32_t)pots);
        attempt_t attempt = attempt_to_solve(&problem, TWO_POT_WORKSPACE_BYTES);

        if (attempt.method == METHOD_DEEPENING) {
            check_attempt(attempt, &problem);
        } else {
            attempt_end(&attempt);
        }
    }
    assert_true(answers > 1000 && refusals > 200);
}

// The manual gives these lengths. A search that ends in a refusal has tried them all.
TEST(short_plans_are_found_whatever_the_sizes)
{
    static const uint8_t covered[][2] = {[2] = {32, 32}, [3] = {8, 6}, [4] = {6, 4}};

    refusals = 0;
    random_seed(22);
    for (int round = 0; round < 1500; round++) {
        const int pots = 2 + round % 3;
        problem_t problem = random_problem(pots, round % 2 ? 30 : LITRES_MAX);
        problem_t usual = problem;

        problem_set_usual_start(&usual);
        problem.goal[0] = random_between(1, (uint32_t)problem.size[0]);
        if (problem_is_met(&problem, problem.start)) {
            continue;
        }

        attempt_t attempt = attempt_deepening(&problem);
        const bool has_from = memcmp(usual.start, problem.start, sizeof usual.start) != 0;

        if (attempt.result.outcome == OUTCOME_REFUSED) {
            if (attempt.result.moves_ruled_out < covered[pots][has_from]) {
                fail_with("%s: only %d", problem_line(&problem), attempt.result.moves_ruled_out);
            }
            refusals++;
        }
        attempt_end(&attempt);
    }
    assert_true(refusals > 500);
}
