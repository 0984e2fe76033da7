// The general search gives the very plans of the two solvers that it could stand in for.
#include "solving.h"
#include "tests/support/testing.h"

static void compare(const problem_t *problem)
{
    attempt_t special = attempt_to_solve(problem, SOLVER_WORKSPACE_MIN);
    attempt_t general = attempt_general_search(problem, UNO_WORKSPACE);
    bool same = !special.searched && general.result.outcome == special.result.outcome &&
                general.result.length == special.result.length;

    while (same && general.result.length != 0) {
        same = solver_take_move(&general.puzzle, &general.result) ==
               solver_take_move(&special.puzzle, &special.result);
    }
    attempt_end(&special);
    attempt_end(&general);
    if (!same) {
        fail_with("%s: the solvers differ", problem_line(problem));
    }
}

TEST(the_two_pot_search_on_every_classic_query)
{
    for (triple_t triple = {0}; next_classic_query(&triple);) {
        const problem_t problem = problem_of(triple);

        compare(&problem);
    }
}

TEST(the_arithmetic_on_every_goal_of_small_pots)
{
    for (uint32_t pair = 0; pair < 24 * 24; pair++) {
        problem_t problem = problem_of((triple_t){pair / 24 + 1, pair % 24 + 1, 0});

        while (problem_next_goal(&problem)) {
            if (!problem_is_met(&problem, problem.start)) {
                compare(&problem);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_two_pot_search_on_every_classic_query),
        cmocka_unit_test(the_arithmetic_on_every_goal_of_small_pots),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
