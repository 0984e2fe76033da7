// The bound for totals and named pots, along the plans of the oracle that maps the states.
#include <stdlib.h>

#include "firmware/formulas/bound.h"
#include "solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

static uint64_t sum_of_bounds;
static uint64_t sum_of_moves;

// From malloc(), so that the sanitizer sees any step outside it.
static bound_t *start_bound(puzzle_t *puzzle)
{
    static _Alignas(potfuls_t) uint8_t table[MEGA_WORKSPACE];
    bound_t *bound = malloc(pots_bound_bytes(puzzle));

    fill_table(table, &(result_t){.puzzle = puzzle, .unit = 1});
    pots_bound_start(bound, (potfuls_t *)table, puzzle);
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
    bound_t *bound = start_bound(&puzzle);
    pot_set_t untouched = ALL_POTS;

    for (uint64_t made = 0; made <= solution.length; made++) {
        const uint8_t moves = pots_bound_moves(bound, untouched, UINT8_MAX - 1);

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
    free(bound);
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

TEST(it_holds_for_five_and_six_pots)
{
    sum_of_bounds = sum_of_moves = 0;
    random_seed(36);
    for (int round = 0; round < 150; round++) {
        problem_t problem = random_hard_problem(5 + round % 2, round % 2 ? 5 : 8);

        // The oracle's map serves further goals of the same pots.
        for (int goal = 0; goal < 20; goal++) {
            check_along_plan(&problem);
            problem.goal[goal % problem.pots] =
                random_between(0, (uint32_t)problem.size[goal % problem.pots]);
        }
    }
    assert_true(sum_of_moves > 20000 && sum_of_bounds > sum_of_moves * 2 / 3);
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

TEST(one_pour_may_clear_what_was_left_behind_in_two_pots)
{
    const problem_t problem = grammar_problem("1 3 4 6 from 0 0 2 6 to 1 3 4 0");

    check_along_plan(&problem);
}

TEST(the_manuals_example)
{
    puzzle_t puzzle = puzzle_of(
        &(problem_t){.pots = 3, .size = {15, 9, 19}, .wanted = IN_EACH_POT, .goal = {2, 0, 11}});
    bound_t *bound = start_bound(&puzzle);

    assert_int_equal(pots_bound_moves(bound, ALL_POTS, 99), 3 + 3 + 3);
    free(bound);
}
