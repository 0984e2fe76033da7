// The plans of iterative deepening against the oracle's, and what a refusal claims.
#include <stdlib.h>

#include "solving.h"
#include "tests/support/testing.h"

static uint32_t answers;
static uint32_t refusals;

static attempt_t attempt_deepening(const problem_t *problem, size_t workspace_bytes)
{
    return attempt_with(problem, workspace_bytes, deepen_with_any_bound);
}

static void check_attempt(attempt_t attempt, const problem_t *problem)
{
    *(attempt_check_unless_refused(attempt, problem) ? &answers : &refusals) += 1;
}

// A goal that is out of reach takes the search's whole allowance, so only a sample of those is
// tried.
static void check_tiny(const problem_t *problem)
{
    const bool possible = oracle_search(problem).possible;

    if (!problem_is_met(problem, problem->start) && (possible || random_between(0, 199) == 0)) {
        const attempt_t attempt = attempt_deepening(problem, UNO_WORKSPACE);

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

TEST(seeded_puzzles_that_the_other_searches_refuse)
{
    answers = refusals = 0;
    random_seed(21);
    for (int round = 0; round < 4500; round++) {
        const int pots = 2 + round % 3;
        const problem_t problem =
            random_problem(pots, round % 2 ? 200 : LITRES_MAX / (uint32_t)pots);
        attempt_t attempt = attempt_to_solve(&problem, DIECIMILA_WORKSPACE);

        if (attempt.method == METHOD_PLAIN_DEEPENING) {
            check_attempt(attempt, &problem);
        } else {
            attempt_end(&attempt);
        }
    }
    assert_true(answers > 100 && refusals > 200);
}

TEST(seeded_totals_and_named_pots_with_and_without_from)
{
    static const uint32_t size_max[] = {[2] = 255, [3] = 60, [4] = 16, [5] = 7, [6] = 4};

    answers = refusals = 0;
    random_seed(34);
    for (int round = 0; round < 1800; round++) {
        const int pots = 2 + round % (round < 1500 ? 3 : 5);
        const problem_t problem = random_hard_problem(pots, size_max[pots]);

        if (!problem_is_met(&problem, problem.start)) {
            check_attempt(attempt_deepening(&problem, UNO_WORKSPACE), &problem);
        }
    }
    assert_true(answers > 1200 && refusals > 100);
}

TEST(the_bound_counts_in_the_puzzles_unit)
{
    const problem_t small = {
        .pots = 3, .size = {15, 9, 19}, .wanted = IN_EACH_POT, .goal = {2, 0, 11}};
    const problem_t problem = problem_scaled(small, 50000017);
    attempt_t attempt = attempt_to_solve(&problem, UNO_WORKSPACE);

    assert_int_equal(attempt.method, METHOD_BOUNDED_DEEPENING);
    attempt_check(&attempt, &problem, oracle_search(&problem));
}

// The least room that holds the plan's plies leaves the memo no entry, and each further entry is
// tried too. The levels take from one byte to four.
TEST(a_memo_of_no_entry_of_one_and_of_more)
{
    for (int64_t size = 7; size < LITRES_MAX / 5; size *= 256) {
        const problem_t problem = {.pots = 3,
                                   .size = {size, 2 * size, 5 * size + 1},
                                   .wanted = IN_EACH_POT,
                                   .goal = {size, 0, 1}};
        const uint64_t length = oracle_search(&problem).length;
        const size_t least =
            ROUND_UP(sizeof(deepening_t) + sizeof(scaled_t), bound_t) + length * sizeof(ply_t);

        assert_true(length > 4);
        answers = refusals = 0;
        for (size_t bytes = least - 1; bytes < least + 99; bytes++) {
            check_attempt(attempt_with(&problem, bytes, deepen_plainly), &problem);
        }
        assert_true(answers == 99 && refusals == 1);
    }
}

TEST(a_memo_of_one_entry_tells_levels_apart_by_any_byte)
{
    puzzle_t puzzle = {.pots = 2, .pot = {[1] = {.size = 3}, [2] = {.size = LITRES_MAX}}};
    uint8_t entry[1 + 2 * sizeof(uint32_t)];
    scaled_t scaled;
    memo_t memo = {.first = entry, .end = entry + sizeof entry};

    pots_scaled_start(&scaled, &(result_t){.puzzle = &puzzle, .unit = 1});
    assert_true(pots_memo_open(&memo, &scaled));
    for (uint32_t bit = 1; bit < LITRES_MAX / 2; bit *= 2) {
        scaled.puzzle.pot[2].level |= bit;
        assert_true(pots_memo_enter(&memo, &scaled, 5));
        assert_false(pots_memo_enter(&memo, &scaled, 5));
        assert_false(pots_memo_enter(&memo, &scaled, 4));
        assert_true(pots_memo_enter(&memo, &scaled, 6));
    }
}

// A ply that lay in the memo could pass for an entry, too rarely for any answer to show it.
TEST(the_memo_keeps_clear_of_the_last_ply)
{
    _Alignas(max_align_t) uint8_t workspace[UNO_WORKSPACE];
    puzzle_t puzzle = puzzle_of(&(problem_t){.pots = 3, .size = {140, 1631, 250}, .goal = {991}});
    result_t result = {.puzzle = &puzzle, .unit = 1};
    deepening_t *search = (void *)workspace;

    pots_deepening_start(search, sizeof workspace, NULL, &result);
    while (result.outcome == OUTCOME_OPEN) {
        pots_deepening_step(search);
        assert_true(search->memo.first >= (uint8_t *)&search->ply[search->moves_left + 1]);
    }
    assert_true(result.outcome == OUTCOME_SOLVED && result.length > 3);
}

TEST(entries_of_the_table_that_outgrow_a_byte)
{
    problem_t problem = {.pots = 2, .size = {600, 599}, .start = {0, 1}, .wanted = IN_EACH_POT};

    answers = refusals = 0;
    for (problem.goal[0] = 1; problem.goal[0] < 600; problem.goal[0]++) {
        check_attempt(attempt_deepening(&problem, MEGA_WORKSPACE), &problem);
    }
    assert_true(answers > 100 && refusals > 400);
}

// Without a tap few states can be reached, however large the pots, but by more than one way.
TEST(a_state_that_is_met_again_does_not_stop_a_proof)
{
    const problem_t problem = {
        .pots = 2, .rules = NO_TAP, .size = {1000, 301}, .start = {999, 300}, .goal = {500}};
    attempt_t attempt = attempt_deepening(&problem, UNO_WORKSPACE);

    assert_false(oracle_search(&problem).possible);
    attempt_check(&attempt, &problem, oracle_search(&problem));
}

TEST(a_memo_of_more_than_65535_entries_uses_them_all)
{
    puzzle_t puzzle = {.pots = 2, .pot = {[1] = {.size = 999}, [2] = {.size = 999}}};
    uint8_t *const bytes = malloc(PC_WORKSPACE);
    memo_t memo = {.first = bytes, .end = bytes + PC_WORKSPACE};
    uint32_t remembered = 0;
    scaled_t scaled;

    pots_scaled_start(&scaled, &(result_t){.puzzle = &puzzle, .unit = 1});
    assert_true(pots_memo_open(&memo, &scaled));
    // The second pass goes backwards, and so meets each entry before it would overwrite that.
    for (uint32_t turn = 0; turn < 2000000; turn++) {
        const uint32_t cell = turn < 1000000 ? turn : 1999999 - turn;

        scaled.puzzle.pot[1].level = cell % 1000;
        scaled.puzzle.pot[2].level = cell / 1000;
        remembered += !pots_memo_enter(&memo, &scaled, 5);
    }
    assert_in_range(remembered, 100000, memo.entries);
    free(bytes);
}

TEST(seeded_plans_with_such_a_memo)
{
    answers = refusals = 0;
    random_seed(45);
    for (int round = 0; round < 40; round++) {
        const problem_t problem = random_problem_of_shape(3, 60, "xx0", WITH_TAP);

        check_attempt(attempt_deepening(&problem, PC_WORKSPACE), &problem);
    }
    assert_true(answers > 30);
}
