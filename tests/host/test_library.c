// Pots.h under the sanitizers, against the oracle.
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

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

// The puzzle is now the one with the pots' levels as its start.
static void expect_from_here(run_t *run)
{
    memcpy(run->problem.start, run->levels, sizeof run->levels);

    const solution_t solution = oracle_search(&run->problem);

    run->possible = solution.possible;
    run->length = (uint32_t)solution.length;
    run->made = 0;
    assert_true(run->length <= PLAN_MAX);
    for (uint32_t i = 0; i < run->length; i++) {
        run->plan[i] = solution.steps[i];
    }
}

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
    memcpy(run.levels, run.problem.start, sizeof run.levels);
    expect_from_here(&run);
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
    assert_int_equal(pots_count(run->pots), run->problem.pots);
    assert_int_equal(pots_goal_reached(run->pots), problem_is_met(&run->problem, run->levels));
    for (int pot = 0; pot <= PROBLEM_POTS_MAX + 1; pot++) {
        const bool exists = pot >= 1 && pot <= run->problem.pots;

        assert_int_equal(pots_level(run->pots, (uint8_t)pot), exists ? run->levels[pot - 1] : 0);
        assert_int_equal(pots_size(run->pots, (uint8_t)pot),
                         exists ? run->problem.size[pot - 1] : 0);
    }
}

// Makes the step in the levels, and returns the litres that it poured.
static int64_t apply(const run_t *run, int64_t levels[], step_t step)
{
    const int64_t *changed = &levels[(step.from != 0 ? step.from : step.to) - 1];
    const int64_t before = *changed;

    problem_apply(&run->problem, levels, step);
    return llabs(*changed - before);
}

static void check_is_next(const run_t *run, const pots_move_t *told)
{
    const step_t right = run->plan[run->made];
    int64_t levels[PROBLEM_POTS_MAX];

    memcpy(levels, run->levels, sizeof levels);
    assert_int_equal(told->from, right.from);
    assert_int_equal(told->to, right.to);
    assert_int_equal(told->litres, apply(run, levels, right));
}

static void hint(run_t *run)
{
    pots_move_t told;

    assert_int_equal(pots_hint(run->pots, &told), moves_left(run) != 0);
    if (moves_left(run) != 0) {
        check_is_next(run, &told);
    }
}

static void move(run_t *run)
{
    pots_move_t made;

    assert_int_equal(pots_next_move(run->pots, &made), moves_left(run) != 0);
    if (moves_left(run) != 0) {
        check_is_next(run, &made);
        apply(run, run->levels, run->plan[run->made++]);
    }
}

static void pour(run_t *run, step_t chosen)
{
    step_t steps[STEPS_MAX];
    bool is_legal = false;

    for (int i = problem_steps(&run->problem, steps); i-- != 0;) {
        if (steps[i].from == chosen.from && steps[i].to == chosen.to) {
            is_legal = apply(run, run->levels, chosen) != 0;
        }
    }
    assert_int_equal(pots_pour(run->pots, (uint8_t)chosen.from, (uint8_t)chosen.to), is_legal);
    if (is_legal) {
        if (moves_left(run) == 0 || memcmp(&chosen, &run->plan[run->made], sizeof chosen) != 0) {
            run->status = POTS_WORKING;
        }
        expect_from_here(run);
    }
}

// Now and then with a number that a move's four bits would take for a pot.
static void pour_at_random(run_t *run)
{
    const uint32_t last = (uint32_t)run->problem.pots + 1;

    pour(run, (step_t){(int)random_between(0, last) + (random_between(0, 19) == 0 ? 16 : 0),
                       (int)random_between(0, last) + (random_between(0, 19) == 0 ? 240 : 0)});
}

// Now and then for a pot that is not there, or with a litre too many. In a scaled puzzle, most
// levels change the unit.
static void set_level_at_random(run_t *run)
{
    const int pot = (int)random_between(0, (uint32_t)run->problem.pots + 1);
    const bool exists = pot >= 1 && pot <= run->problem.pots;
    const int64_t size = exists ? run->problem.size[pot - 1] : 0;
    const int64_t level = exists ? run->levels[pot - 1] : 0;
    const int64_t choices[] = {0, size, size + 1, level, random_between(0, (uint32_t)size)};
    const int64_t litres = choices[random_between(0, COUNT_OF(choices) - 1)];

    assert_int_equal(pots_set_level(run->pots, (uint8_t)pot, (uint32_t)litres),
                     exists && litres <= size);
    if (litres <= size && litres != level) {
        run->levels[pot - 1] = litres;
        run->status = POTS_WORKING;
        expect_from_here(run);
    }
}

static void obey(run_t *run)
{
    if (moves_left(run) != 0) {
        pour(run, run->plan[run->made]);
    }
}

static void step_to_the_end(run_t *run)
{
    do {
        step(run);
    } while (run->status == POTS_WORKING);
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
    "9 7 5 3 2 to 1 _ _ _ 1",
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

TEST(the_promised_memory_answers_any_puzzle)
{
    uint32_t hard = 0;

    random_seed(40);
    for (int round = 0; round < 3000; round++) {
        const problem_t problem =
            random_problem(2 + round % 5, round % 2 ? random_of_any_size(500000000) : 400);
        const uint32_t states = oracle_count_states(&problem, 2000);

        if (states != 0 && oracle_search(&problem).length <= PLAN_MAX) {
            run_t run =
                start(problem_line(&problem), 1000 + 64 * (size_t)states, (size_t)round % 17);

            hard += run.length > 8 || (!run.possible && states > 100);
            assert_int_not_equal(finish(&run), POTS_GAVE_UP);
        }
    }
    assert_true(hard > 50);
}

TEST(memory_on_either_side_of_64_kb_is_used)
{
    for (size_t bytes = 65536 - 999; bytes < 65536 + 2999; bytes += 333) {
        run_t run = start("145 134 93 to 94 91 0", bytes + (bytes % 2) * 60000, 1);

        assert_true(finish(&run) == POTS_SOLVED || bytes % 2 == 0);
    }
}

// Cut to 32 bits, these sizes would leave too little for any of the searches that the lines need.
TEST(memory_above_4_gb_does_not_wrap)
{
    static const char *const hard[] = {"145 134 93 to 94 91 0", "21 25 80 to 14 6 0",
                                       "70000 3 to 69970 no tap", "700 499 301 to 12"};

    for (size_t i = 0; i < 2 * COUNT_OF(hard); i++) {
        const size_t bytes = ((size_t)1 << (32 + i % 2)) + POTS_MEMORY_MIN;
        void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        run_t run = start(hard[i / 2], POTS_MEMORY_MIN, 0);

        assert_true(memory != MAP_FAILED);
        run.pots = pots_start(hard[i / 2], memory, bytes);
        assert_int_not_equal(finish(&run), POTS_GAVE_UP);
        assert_int_equal(munmap(memory, bytes), 0);
    }
}

TEST(a_small_puzzle_touches_little_of_a_large_memory)
{
    static const char *const small[] = {"11 194 161 227 to 99 no tap",
                                        "195 48 355 to 325 pour only", "21 25 80 to 14 6 0"};
    const size_t bytes = 16 << 20;

    for (size_t i = 0; i < COUNT_OF(small); i++) {
        run_t run = start(small[i], bytes, 0);
        size_t touched = 0;

        step_to_the_end(&run);
        for (size_t place = 0; place < bytes; place++) {
            touched += run.block[place] != 0xEE;
        }
        assert_in_range(touched, 1, 50000);
        assert_int_not_equal(finish(&run), POTS_GAVE_UP);
    }
}

TEST(seeded_games_with_calls_in_any_order)
{
    static const call_t calls[] = {
        step, step, step_to_the_end, look,           hint,
        move, obey, pour_at_random,  pour_at_random, set_level_at_random};
    static const uint32_t size_max[] = {[2] = 280, [3] = 16, [4] = 6, [5] = 4, [6] = 2};
    uint32_t solved = 0;

    random_seed(41);
    for (int round = 0; round < 750; round++) {
        const problem_t problem = random_problem_for_a_line(2 + round % 5, size_max[2 + round % 5]);
        run_t run = start(problem_line(&problem), 1 << 20, 5);

        for (int call = 0; call < 40; call++) {
            calls[random_between(0, COUNT_OF(calls) - 1)](&run);
            look(&run);
        }

        const pots_status_t status = finish(&run);

        assert_int_not_equal(status, POTS_GAVE_UP);
        solved += status == POTS_SOLVED;
    }
    assert_true(solved > 250);
}

TEST(a_level_that_changes_the_unit_at_every_moment_of_a_search)
{
    static const char *const scaled[] = {"30 50 40", "150 90 190 to 60 0 40", "970 890 830 to 500",
                                         "80 50 30 to 40 _ 0 pour only",
                                         "700000 30 to 699700 no tap"};

    for (size_t i = 0; i < COUNT_OF(scaled); i++) {
        for (int steps = 0, is_working = true; is_working; steps++) {
            run_t run = start(scaled[i], 1 << 18, 0);

            for (int left = steps; left != 0; left--) {
                step(&run);
            }
            is_working = run.status == POTS_WORKING;
            assert_true(pots_set_level(run.pots, 2, 5));
            run.levels[1] = 5;
            run.status = POTS_WORKING;
            expect_from_here(&run);
            assert_int_not_equal(finish(&run), POTS_GAVE_UP);
        }
    }
}

TEST(hints_that_are_obeyed_need_no_memory_and_no_steps)
{
    run_t run = start("1000 997 150", POTS_MEMORY_MIN, 0);

    step(&run);
    assert_true(run.status == POTS_SOLVED && run.length > 100);
    while (run.length != 0) {
        hint(&run);
        assert_true(pots_set_level(run.pots, 1, (uint32_t)run.levels[0]));
        obey(&run);
        look(&run);
    }
    assert_int_equal(finish(&run), POTS_SOLVED);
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
        assert_int_equal(pots_size(pots, 1), 0);
        assert_int_equal(pots_count(pots), 0);
        assert_false(pots_set_level(pots, 0, 0) || pots_set_level(pots, 1, 0));
        assert_false(pots_hint(pots, &made) || pots_goal_reached(pots));
        assert_false(pots_pour(pots, 0, 0) || pots_pour(pots, 0, 1) || pots_pour(pots, 1, 0));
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
        assert_false(pots_check(texts[i], NULL, 80));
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

        assert_true(pots_check(texts[i], NULL, 0));
        assert_int_equal(pots_step(pots), POTS_SOLVED);
        assert_true(pots_next_move(pots, NULL));
        assert_int_equal(pots_moves_left(pots), 5);
    }
}

TEST(the_cause_is_cut_to_fit_any_room)
{
    static const char *const cases[][2] = {
        {"3 0 4", "B must be from 1 to 1000000000"},
        {"8 5 3 2 to 4,_,4 pour only", "name each pot, with _ for any: to 4 _ 4 _"},
        {"3 5 to 4 no drain", "unknown word 'drain'; try from, to, total, no tap or pour only"},
        {"3 5 4\xc2\xb2", "a character, shown as ?, is not ASCII"},
        {"count 3 5 4", "give one line with a puzzle, and no command or all"},
        {NULL, "give one line with a puzzle, and no command or all"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t bytes = 1; bytes < 80; bytes++) {
            char *why = malloc(bytes);

            assert_false(pots_check(cases[i][0], why + bytes, 0));
            assert_false(pots_check(cases[i][0], why, bytes));
            assert_string_equal(why, formatted("%.*s", (int)bytes - 1, cases[i][1]));
            free(why);
        }
    }
}
