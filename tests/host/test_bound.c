// The bound for totals and named pots, along the plans of the oracle that maps the states.
#include "firmware/solvers/bound.h"
#include "solving.h"
#include "tests/support/testing.h"

static uint64_t sum_of_bounds;
static uint64_t sum_of_moves;

static bound_t start_bound(puzzle_t *puzzle)
{
    static _Alignas(potfuls_t) uint8_t table[MEGA_WORKSPACE];
    bound_t bound;

    fill_table(table, &(result_t){.puzzle = puzzle, .unit = 1});
    pots_bound_start(&bound, (potfuls_t *)table, puzzle);
    return bound;
}

static void check_along_plan(const problem_t *problem)
{
    if (problem->rules != WITH_TAP || problem->wanted == IN_ANY_POT) {
        return;
    }

    const solution_t solution = oracle_search(problem);

    if (solution.length == 0) {
        return;
    }

    puzzle_t puzzle = puzzle_of(problem);
    bound_t bound = start_bound(&puzzle);
    pot_set_t untouched = ALL_POTS;

    for (uint64_t made = 0; made <= solution.length; made++) {
        const uint8_t moves = pots_bound(&bound, untouched, UINT8_MAX - 1);

        if (moves > solution.length - made) {
            fail_with("%s: a bound of %d after %d moves", problem_line(problem), moves, (int)made);
        }
        sum_of_bounds += moves;
        sum_of_moves += solution.length - made;
        if (made != solution.length) {
            const step_t step = solution.steps[made];

            pots_make_move(&puzzle, MOVE(step.from, step.to));
            untouched &= (pot_set_t) ~(SET_OF(step.from) | SET_OF(step.to));
        }
    }
}

TEST(it_holds_for_every_start_and_goal_of_small_pots)
{
    sum_of_bounds = sum_of_moves = 0;
    for_every_problem(2, 12, check_along_plan);
    for_every_problem(3, 5, check_along_plan);
    for_every_problem(4, 3, check_along_plan);
    assert_true(sum_of_moves > 5000000 && sum_of_bounds > sum_of_moves / 2);
}

TEST(it_holds_for_seeded_larger_pots)
{
    sum_of_bounds = sum_of_moves = 0;
    random_seed(33);
    for (int round = 0; round < 6000; round++) {
        problem_t problem = random_hard_problem(3 + round % 2, round % 2 ? 12 : 40);

        check_along_plan(&problem);
    }
    assert_true(sum_of_moves > 100000 && sum_of_bounds > sum_of_moves * 2 / 3);
}

TEST(it_holds_where_entries_outgrow_a_byte)
{
    problem_t problem = {.pots = 2, .size = {600, 599}, .start = {0, 1}};

    for (problem.wanted = IN_TOTAL; problem.wanted <= IN_EACH_POT; problem.wanted++) {
        for (problem.goal[0] = 1; problem.goal[0] < 600; problem.goal[0] += 7) {
            check_along_plan(&problem);
        }
    }
}

TEST(the_manuals_example)
{
    puzzle_t puzzle = puzzle_of(
        &(problem_t){.pots = 3, .size = {15, 9, 19}, .wanted = IN_EACH_POT, .goal = {2, 0, 11}});
    bound_t bound = start_bound(&puzzle);

    assert_int_equal(pots_bound(&bound, ALL_POTS, 99), 3 + 3 + 3);
}
