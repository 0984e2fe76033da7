// Pots.h under the sanitizers, against the oracle.
#include <stdlib.h>
#include <string.h>

#include "library/Pots.h"
#include "tests/support/grammar.h"
#include "tests/support/oracle.h"
#include "tests/support/testing.h"

enum {
    AMPLE = 4000,
    PLAN_MAX = 600, // more than any plan here
};

// A puzzle in the library, and what the oracle says should become of it.
typedef struct {
    uint8_t *block;
    pots_t *pots;
    pots_status_t status; // the last one returned
    problem_t problem;
    bool possible;
    uint32_t length, made;
    step_t plan[PLAN_MAX];
    int64_t levels[PROBLEM_POTS_MAX];
} run_t;

typedef void (*call_t)(run_t *);

// The memory ends where its block does, and the text is gone at once, so the sanitizer sees any use
// beyond them.
static run_t start(const char *line, size_t bytes, size_t offset)
{
    run_t run = {.block = malloc(offset + bytes), .status = POTS_WORKING};
    char *text = strdup(line);

    assert_int_equal(grammar_read(line, &run.problem), MEANS_PLAN);
    memset(run.block, 0xEE, offset + bytes);
    run.pots = pots_start(text, run.block + offset, bytes);
    free(text);
    for (size_t i = 0; i < offset; i++) {
        assert_int_equal(run.block[i], 0xEE);
    }

    const solution_t solution = oracle_search(&run.problem);

    run.possible = solution.possible;
    run.length = (uint32_t)solution.length;
    assert_true(run.length <= PLAN_MAX);
    for (uint32_t i = 0; i < run.length; i++) {
        run.plan[i] = solution.steps[i];
    }
    memcpy(run.levels, run.problem.start, sizeof run.levels);
    return run;
}

static void step(run_t *run)
{
    const pots_status_t status = pots_step(run->pots);

    if (run->status != POTS_WORKING) {
        assert_int_equal(status, run->status);
    } else if (status != POTS_WORKING && status != POTS_GAVE_UP) {
        assert_int_equal(status, run->possible ? POTS_SOLVED : POTS_IMPOSSIBLE);
    }
    run->status = status;
}

static uint32_t moves_left(const run_t *run)
{
    return run->status == POTS_SOLVED ? run->length - run->made : 0;
}

static void look(run_t *run)
{
    assert_int_equal(pots_moves_left(run->pots), moves_left(run));
    for (int pot = 0; pot <= 6; pot++) {
        assert_int_equal(pots_level(run->pots, (uint8_t)pot),
                         pot >= 1 && pot <= run->problem.pots ? run->levels[pot - 1] : 0);
    }
}

static void move(run_t *run)
{
    pots_move_t made;

    assert_int_equal(pots_next_move(run->pots, &made), moves_left(run) != 0);
    if (moves_left(run) != 0) {
        const step_t right = run->plan[run->made++];
        const int64_t *changed = &run->levels[(right.from != 0 ? right.from : right.to) - 1];
        const int64_t before = *changed;

        problem_apply(&run->problem, run->levels, right);
        assert_int_equal(made.from, right.from);
        assert_int_equal(made.to, right.to);
        assert_int_equal(made.litres, llabs(*changed - before));
    }
}

static bool is_over(const run_t *run)
{
    return run->status != POTS_WORKING && moves_left(run) == 0;
}

static pots_status_t finish(run_t *run)
{
    do {
        step(run);
        look(run);
        move(run);
    } while (!is_over(run));
    step(run);
    move(run);
    look(run);
    free(run->block);
    return run->status;
}

// One for each method and each outcome.
static const char *const lines[] = {
    "3 5 4",
    "300 499 to 0 7",
    "2 4 3",
    "3 5 to 0",
    "97 89 83 to 50",
    "8 5 3 to 4 4 0 pour only",
    "4 4 4 from 3 0 0 to 1 2 0 pour only",
    "140 1631 250 to 991 pour only",
    "19 23 29 to total 11",
    "15 9 19 to 6 0 4",
};

TEST(every_size_of_memory_at_odd_addresses)
{
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        pots_status_t status = POTS_NO_ROOM;

        for (size_t bytes = 1; bytes <= POTS_MEMORY_MIN + 1200; bytes++) {
            run_t run = start(lines[i], bytes, bytes % 17);

            assert_int_equal(run.pots == NULL, bytes < POTS_MEMORY_MIN);
            if (run.pots == NULL) {
                free(run.block);
            } else {
                status = finish(&run);
                assert_true(status != POTS_GAVE_UP || run.problem.pots != 2);
            }
        }
        assert_int_not_equal(status, POTS_GAVE_UP);
    }
}

TEST(more_memory_than_the_solvers_can_use)
{
    for (size_t bytes = 65536 - 999; bytes < 65536 + 999; bytes += 37) {
        run_t run = start("13 17 19 to 0 9 8 no tap from 13 17 19", bytes, 1);

        assert_int_not_equal(finish(&run), POTS_GAVE_UP);
    }
}

TEST(two_seeded_puzzles_at_once_with_calls_in_any_order)
{
    static const call_t calls[] = {step, step, look, move};
    uint32_t solved = 0;

    random_seed(30);
    for (int round = 0; round < 600; round++) {
        run_t runs[2];

        for (int i = 0; i < 2; i++) {
            const problem_t problem = random_problem(2 + round % 3, round % 3 == 2 ? 9 : 40);

            runs[i] = start(problem_line(&problem), random_between(POTS_MEMORY_MIN, AMPLE), 3);
        }
        while (!is_over(&runs[0]) && !is_over(&runs[1])) {
            calls[random_between(0, COUNT_OF(calls) - 1)](&runs[random_between(0, 1)]);
        }
        solved += finish(&runs[0]) == POTS_SOLVED;
        solved += finish(&runs[1]) == POTS_SOLVED;
    }
    assert_true(solved > 600);
}

TEST(every_order_of_the_first_calls)
{
    static const call_t calls[] = {step, look, move};

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        for (int order = 0; order < 3 * 3 * 3 * 3 * 3; order++) {
            run_t run = start(lines[i], AMPLE, 1);

            for (int rest = order, call = 0; call < 5; call++, rest /= 3) {
                calls[rest % 3](&run);
            }
            finish(&run);
        }
    }
}

static void check_nothing_to_tell(pots_t *pots, pots_status_t status)
{
    for (int round = 0; round < 2; round++) {
        pots_move_t made;

        assert_false(pots_next_move(pots, &made));
        assert_int_equal(pots_moves_left(pots), 0);
        assert_int_equal(pots_level(pots, 1), 0);
        assert_int_equal(pots_step(pots), status);
    }
}

TEST(bad_text_and_null)
{
    static const char *const texts[] = {
        NULL,
        "",
        "\n",
        "3 5",
        "0 5 4",
        "3 5 4 x",
        "count 3 5 4",
        "help",
        "3 5 to all",
        "3 5 4\n2 4 3",
        "3 5\n4",
        "3 5 4\x1b[A",
        "3 5 4\xc2\xb2",
        "3 5 from 1 6 to 4",
        "3 5 to 4 no",
        "3000 5000 to 1 000",
        "4294967299 5 4",
        "3 5 to 4 no\ntap",
    };
    uint8_t memory[POTS_MEMORY_MIN];

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(pots_step(pots_start("3 5 from 1 0 to 1", memory, sizeof memory)),
                         POTS_SOLVED);
        check_nothing_to_tell(pots_start(texts[i], memory, sizeof memory), POTS_BAD_PUZZLE);
    }
    check_nothing_to_tell(pots_start("3 5 4", NULL, AMPLE), POTS_NO_ROOM);
    check_nothing_to_tell(pots_start("3 5 4", memory, 0), POTS_NO_ROOM);
}

TEST(text_as_programs_read_it)
{
    const char *const texts[] = {"3 5 4\r\n", "\t3\t5\t4\t\n", "3;5;4\r", "3 5 TO\t_ 4",
                                 formatted("%300s3 5 4", "")};
    uint8_t memory[POTS_MEMORY_MIN];

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        pots_t *pots = pots_start(texts[i], memory, sizeof memory);

        assert_int_equal(pots_step(pots), POTS_SOLVED);
        assert_true(pots_next_move(pots, NULL));
        assert_int_equal(pots_moves_left(pots), 5);
    }
}
