// The lengths up to which docs/puzzles.md says that a plan is found, whatever the pots' sizes.
#include "solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

// From small pots, which every method takes, to ones that are too large for a table of potfuls.
static const uint32_t size_max[] = {8, 15, 40, 250, 1200, 9999, LITRES_MAX / 2};
static const size_t workspaces[] = {UNO_WORKSPACE, MEGA_WORKSPACE};

static uint8_t moves_covered(const problem_t *problem)
{
    static const uint8_t covered[][2] = {
        [2] = {32, 32}, [3] = {8, 6}, [4] = {6, 4}, [5] = {5, 3}, [6] = {4, 3}};

    return covered[problem->pots][!problem_has_usual_start(problem)];
}

// Pots that are all partly full have the most moves, and the costliest bound.
static problem_t random_pots(int round)
{
    problem_t problem = random_problem(2 + round % 5, size_max[round % (int)COUNT_OF(size_max)]);

    for (int i = 0; i < problem.pots && round % 4 != 0; i++) {
        problem.size[i] += problem.size[i] == 1;
        problem.start[i] = random_between(1, (uint32_t)problem.size[i] - 1);
    }
    problem.rules = round % 3 != 0 ? WITH_TAP : problem.rules;
    return problem;
}

// A goal of the problem's kind that so many random moves reach.
static void set_goal_within(problem_t *problem, uint8_t moves)
{
    int64_t levels[PROBLEM_POTS_MAX];
    int64_t total = 0;

    problem_walk(problem, moves, levels);
    for (int i = 0; i < problem->pots; i++) {
        problem->goal[i] = random_between(0, 2) == 0 ? WILDCARD : levels[i];
        total += levels[i];
    }
    if (problem->wanted != IN_EACH_POT) {
        problem->goal[0] = problem->wanted == IN_TOTAL ? total : levels[0];
    }
}

static void check_is_found(const problem_t *problem, uint8_t moves)
{
    for (size_t i = 0; i < COUNT_OF(workspaces); i++) {
        attempt_t attempt = attempt_to_solve(problem, workspaces[i]);

        if (attempt.result.outcome != OUTCOME_SOLVED || attempt.result.length > moves) {
            fail_with("%s is missed with %zu bytes", problem_line(problem), workspaces[i]);
        }
        attempt_end(&attempt);
    }
}

TEST(a_costly_bound_leaves_work_for_a_plan_of_three_moves)
{
    const problem_t problem = grammar_problem("14 12 7 2 8 4 from 12 5 1 1 4 1 to _ 11 0 0 _ _");
    attempt_t attempt = attempt_to_solve(&problem, UNO_WORKSPACE);

    attempt_check(&attempt, &problem, oracle_search(&problem));
}

TEST(a_goal_that_few_moves_reach_is_never_refused)
{
    random_seed(40);
    for (int round = 0; round < 60000; round++) {
        problem_t problem = random_pots(round);

        set_goal_within(&problem, moves_covered(&problem));
        check_is_found(&problem, moves_covered(&problem));
    }
}

TEST(a_refusal_has_ruled_out_those_lengths)
{
    uint32_t refusals = 0;

    random_seed(22);
    for (int round = 0; round < 2000; round++) {
        problem_t problem = random_pots(round);

        problem.goal[0] = random_between(1, (uint32_t)problem.size[0]);

        attempt_t attempt = attempt_to_solve(&problem, workspaces[round / 4 % 2]);

        if (attempt.result.outcome == OUTCOME_REFUSED) {
            if (attempt.result.moves_ruled_out < moves_covered(&problem)) {
                fail_with("%s: only %d", problem_line(&problem), attempt.result.moves_ruled_out);
            }
            refusals++;
        }
        attempt_end(&attempt);
    }
    assert_true(refusals > 300);
}
