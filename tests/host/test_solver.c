// The methods together: which one answers, who keeps the table, and what more memory buys.
#include <stdlib.h>

#include "solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

// The build also runs this with another POTS_MAX.
TEST(seeded_puzzles_of_every_number_of_pots_at_any_scale)
{
    static const uint32_t size_max[] = {[2] = 600, [3] = 40, [4] = 12, [5] = 7, [6] = 4};
    unsigned methods = 0;

    random_seed(13);
    for (int round = 0; round < 4000; round++) {
        const int pots = 2 + round % (POTS_MAX - 1);
        const problem_t problem =
            problem_scaled(random_problem(pots, size_max[pots]),
                           random_of_any_size(LITRES_MAX / (6 * size_max[pots] + 6)));
        attempt_t attempt = attempt_to_solve(&problem, MEGABYTE / 16);

        methods |= attempt.method;
        attempt_check(&attempt, &problem, oracle_search(&problem));
    }
    assert_int_equal(methods, ALL_METHODS & ~(METHOD_TWO_POT_SEARCH | METHOD_TABLE |
                                              METHOD_SPARSE_SEARCH | METHOD_PLAIN_DEEPENING));
}

TEST(each_puzzle_goes_to_the_method_that_suits_it)
{
    static const struct {
        const char *line;
        size_t bytes;
        method_t method;
    } cases[] = {
        {"6 9 from 1 0 to 5 0", UNO_WORKSPACE, METHOD_NO_ACCOUNT},
        {"97 89 83 to 50", UNO_WORKSPACE, METHOD_ONE_AMOUNT},
        {"140 1631 250 to 991", UNO_WORKSPACE, METHOD_PLAIN_DEEPENING},
        {"100 90 80 from 1 0 0 to total 3", UNO_WORKSPACE, METHOD_NO_ACCOUNT},
        {"100 90 80 from 1 0 0 to 0 10 3", UNO_WORKSPACE, METHOD_NO_ACCOUNT},
        {"1006 503 from 654 209 to 0 144", MEGA_WORKSPACE, METHOD_NO_ACCOUNT},
        {"3600 3599 from 0 1 to 0 20", UNO_WORKSPACE, METHOD_PLAIN_DEEPENING},
        {"3600 3599 from 0 1 to 0 20", MEGA_WORKSPACE, METHOD_GENERAL_SEARCH},
        {"15 9 19 to 2 0 11", MEGA_WORKSPACE, METHOD_BOUNDED_DEEPENING},
        {"24 13 11 5 to 8 8 8 0 pour only", UNO_WORKSPACE, METHOD_GENERAL_SEARCH},
        {"195 48 355 to 325 pour only", MEGA_WORKSPACE, METHOD_GENERAL_SEARCH},
        {"7000000 3 to 6999970 no tap", MEGABYTE, METHOD_SPARSE_SEARCH},
        {"70000 3 to 10 no tap", MEGABYTE, METHOD_GENERAL_SEARCH},
        {"11 194 161 227 to 99 no tap", 64 * (size_t)MEGABYTE, METHOD_SPARSE_SEARCH},
        {"21 25 80 to 14 6 0", MEGABYTE, METHOD_GENERAL_SEARCH},
        // Its bits need more than a 16-bit index, in less than 65,535 bytes.
        {"145 134 93 to 94 91 0", MEGABYTE, METHOD_GENERAL_SEARCH},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const problem_t problem = grammar_problem(cases[i].line);

        if (problem.pots <= POTS_MAX) {
            attempt_t attempt = attempt_to_solve(&problem, cases[i].bytes);

            if (attempt.method != cases[i].method) {
                fail_with("%s went to method %d", cases[i].line, attempt.method);
            }
            attempt_check(&attempt, &problem, oracle_search(&problem));
        }
    }
}

TEST(no_answer_is_lost_with_more_memory)
{
    static const size_t larger_workspaces[] = {MEGA_WORKSPACE, MEGABYTE};
    uint32_t answers = 0;

    random_seed(38);
    for (int round = 0; round < 4000; round++) {
        const int pots = 2 + round % (POTS_MAX - 1);
        const uint32_t size_max = random_of_any_size(8000) + 5;
        const problem_t problem = random_between(0, 2) == 0 ? random_hard_problem(pots, size_max)
                                                            : random_problem(pots, size_max);
        attempt_t uno = attempt_to_solve(&problem, UNO_WORKSPACE);

        attempt_end(&uno);
        for (size_t i = 0; i < COUNT_OF(larger_workspaces) && uno.result.outcome != OUTCOME_REFUSED;
             i++) {
            attempt_t attempt = attempt_to_solve(&problem, larger_workspaces[i]);

            attempt_end(&attempt);
            if (attempt.result.outcome != uno.result.outcome ||
                attempt.result.length != uno.result.length) {
                fail_with("%s is lost with %zu bytes", problem_line(&problem),
                          larger_workspaces[i]);
            }
            answers++;
        }
    }
    assert_true(answers > 6000);
}

static uint32_t steps_to_settle(result_t *result, uint8_t *workspace, size_t bytes, notes_t *notes)
{
    uint32_t steps = 0;
    solver_t solver;

    pots_solver_start(&solver, result, workspace, bytes, *notes);
    for (; result->outcome == OUTCOME_OPEN; steps++) {
        pots_solver_step(&solver);
    }
    *notes = solver.notes;
    return steps;
}

TEST(a_table_serves_the_next_goal_too)
{
    _Alignas(max_align_t) uint8_t workspace[UNO_WORKSPACE];

    for (wanted_t wanted = IN_ANY_POT; wanted < GOAL_KINDS; wanted++) {
        puzzle_t puzzle =
            puzzle_of(&(problem_t){.pots = 3, .size = {99, 98, 97}, .wanted = wanted, .goal = {1}});
        result_t result = {.puzzle = &puzzle};
        notes_t notes = NO_NOTES;

        assert_true(steps_to_settle(&result, workspace, UNO_WORKSPACE, &notes) > 50);
        assert_true(steps_to_settle(&result, workspace, UNO_WORKSPACE, &notes) < 25);
    }
}

// The searches write over a table, whether they then answer or not.
TEST(no_goal_gets_a_table_that_a_search_has_spoilt)
{
    static const problem_t problems[] = {
        {.pots = 2, .size = {600, 599}, .start = {0, 1}},
        {.pots = 2, .size = {600, 599}, .start = {0, 1}, .wanted = IN_TOTAL},
        {.pots = 3, .size = {89, 179, 91}, .wanted = IN_TOTAL},
    };
    _Alignas(max_align_t) uint8_t workspace[UNO_WORKSPACE];

    for (size_t i = 0; i < COUNT_OF(problems); i++) {
        for (size_t bytes = 1360; bytes <= UNO_WORKSPACE; bytes += 60) {
            problem_t problem = problems[i];
            puzzle_t puzzle = puzzle_of(&problem);
            result_t result = {.puzzle = &puzzle};
            notes_t notes = NO_NOTES;

            for (problem.goal[0] = 2; problem.goal[0] < 600; problem.goal[0] += i < 2 ? 49 : 101) {
                puzzle.amount = (uint32_t)problem.goal[0];
                steps_to_settle(&result, workspace, bytes, &notes);

                attempt_t afresh = attempt_to_solve(&problem, bytes);

                assert_int_equal(result.outcome, afresh.result.outcome);
                assert_int_equal(result.length, afresh.result.length);
                attempt_end(&afresh);
            }
        }
    }
}

// Each table lacks the entry that the plan needs, which would prove nothing.
TEST(an_overflowed_table_proves_nothing_impossible)
{
    static const char *const lines[] = {"1001 999 from 1 0 to total 501",
                                        "1001 999 from 1 0 to 501 0", "1001 999 from 1 0 to 500"};

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const problem_t problem = grammar_problem(lines[i]);
        attempt_t attempt = attempt_to_solve(&problem, MEGABYTE);

        assert_true(oracle_search(&problem).length > 990);
        attempt_check(&attempt, &problem, oracle_search(&problem));
    }
}

// The allowance runs out just before the step that finds the goal.
TEST(a_search_that_has_found_the_goal_never_gives_up)
{
    static const char *const lines[] = {"24 13 11 5 to 8 8 8 0 pour only",
                                        "70000 3 to 69970 no tap", "15 9 19 to 2 0 11"};
    _Alignas(max_align_t) uint8_t workspace[MEGA_WORKSPACE];

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const problem_t problem = grammar_problem(lines[i]);
        const uint64_t length = oracle_search(&problem).length;
        puzzle_t puzzle = puzzle_of(&problem);
        result_t result = {.puzzle = &puzzle};
        notes_t notes = NO_NOTES;
        const uint32_t steps = steps_to_settle(&result, workspace, sizeof workspace, &notes);
        // Deepening has its plan at once. The others take a further step for each move.
        const uint64_t steps_before_goal = steps - 1 - (problem.rules == WITH_TAP ? 0 : length);
        solver_t solver;

        pots_solver_start(&solver, &result, workspace, sizeof workspace, NO_NOTES);
        for (uint32_t step = 0; result.outcome == OUTCOME_OPEN; step++) {
            if (step == steps_before_goal) {
                solver.allowance = (allowance_t){0};
            }
            pots_solver_step(&solver);
        }
        assert_int_equal(result.outcome, OUTCOME_SOLVED);
        assert_int_equal(result.length, length);
    }
}

// The breadth-first search uses up the allowance, so deepening never ends a round.
TEST(a_refusal_keeps_what_a_breadth_first_search_has_proven)
{
    const problem_t problem = grammar_problem("24 13 11 5 to 8 8 8 0 pour only");
    _Alignas(max_align_t) uint8_t workspace[UNO_WORKSPACE];
    puzzle_t puzzle = puzzle_of(&problem);
    result_t result = {.puzzle = &puzzle};
    solver_t solver;

    pots_solver_start(&solver, &result, workspace, sizeof workspace, NO_NOTES);
    solver.allowance = (allowance_t){.for_breadth_first = 100000};
    while (result.outcome == OUTCOME_OPEN) {
        pots_solver_step(&solver);
    }
    assert_int_equal(result.outcome, OUTCOME_REFUSED);
    assert_in_range(result.moves_ruled_out, 3, oracle_search(&problem).length - 1);
}

TEST(deepening_gives_way_to_a_search_whose_bitset_is_small)
{
    const problem_t problem = grammar_problem("101 100 99 to 50 49 0");
    puzzle_t puzzle = puzzle_of(&problem);
    result_t result = {.puzzle = &puzzle};
    void *workspace = malloc(PC_WORKSPACE);
    uint32_t steps = 0;
    solver_t solver;

    pots_solver_start(&solver, &result, workspace, PC_WORKSPACE, NO_NOTES);
    while (result.outcome == OUTCOME_OPEN) {
        steps += solver.method == METHOD_BOUNDED_DEEPENING;
        pots_solver_step(&solver);
    }
    assert_int_equal(result.length, oracle_search(&problem).length);
    assert_in_range(steps, 1000, 20000); // the whole allowance would last for 250,000
    free(workspace);
}
