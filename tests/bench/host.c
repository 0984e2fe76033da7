// The library on this computer, beside a plain search. Its times are the processor's.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "baselines/dense_search.h"
#include "bench.h"
#include "library/Pots.h"
#include "tests/host/solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

enum {
    HARD_PUZZLES = 81,
};

static pots_status_t solve(const problem_t *problem, void *memory, size_t bytes, uint32_t *length)
{
    pots_t *pots = pots_start(problem_line(problem), memory, bytes);

    while (pots_step(pots) == POTS_WORKING) {
    }
    *length = pots_moves_left(pots);
    while (pots_next_move(pots, NULL)) {
    }
    return pots_step(pots);
}

// The memory is fresh each time, as the dense search's is, so both pay for the pages they touch.
static clock_t time_afresh(const problem_t *problem, int64_t *length)
{
    const clock_t start = clock();
    void *memory = malloc(PC_WORKSPACE);
    uint32_t moves = 0;
    const pots_status_t status = solve(problem, memory, PC_WORKSPACE, &moves);

    free(memory);
    assert_true(status == POTS_SOLVED || status == POTS_IMPOSSIBLE);
    *length = status == POTS_SOLVED ? (int64_t)moves : -1;
    return clock() - start;
}

// With a tap, sizes from half of the limit, and a goal that leaves all pots but one partly full.
static problem_t random_hardest_problem(int pots)
{
    static const uint32_t size_max[] = {[3] = 1000, [4] = 100, [5] = 30, [6] = 14};
    problem_t problem = {.pots = pots, .wanted = IN_EACH_POT};

    for (int i = 0; i < pots; i++) {
        problem.size[i] = random_between(size_max[pots] / 2, size_max[pots]);
        problem.goal[i] = random_between(1, (uint32_t)problem.size[i] - 1);
    }
    problem.goal[random_between(0, (uint32_t)pots - 1)] = 0;
    return problem;
}

static void report_hard_puzzles(void)
{
    double ours = 0;
    double theirs = 0;
    double worst_ratio = 0;
    problem_t worst = {0};
    int same = 0;

    random_seed(41);
    for (int round = 0; round < HARD_PUZZLES; round++) {
        // Deepening is at its worst with the last, whose sizes are nearly equal.
        const problem_t problem = round < HARD_PUZZLES - 1
                                      ? random_hardest_problem(3 + round % 4)
                                      : grammar_problem("101 100 99 to 50 49 0");
        const clock_t start = clock();
        const int64_t expected = dense_search(&problem, true);
        const double dense = (double)(clock() - start);
        int64_t length = 0;
        const double own = (double)time_afresh(&problem, &length);

        same += length == expected;
        ours += own;
        theirs += dense;
        if (own > worst_ratio * dense) {
            worst_ratio = own / dense;
            worst = problem;
        }
    }
    printf("  %d hard puzzles take the dense search %.2f s, and Pots %.2f s\n", HARD_PUZZLES,
           theirs / CLOCKS_PER_SEC, ours / CLOCKS_PER_SEC);
    AT_LEAST("percent of them with the same K", 100.0 * same / HARD_PUZZLES, 100);
    AT_MOST("Pots's time over the dense search's", ours / theirs, 0.75);
    printf("  the worst single ratio is %.2f, for %s\n", worst_ratio, problem_line(&worst));
}

// The least memory in which all its states are tried, over their number.
static void report_bytes_for_a_state(const char *line, double guard)
{
    const problem_t problem = grammar_problem(line);
    const uint32_t states = oracle_count_states(&problem, 100000);
    size_t too_few = POTS_MEMORY_MIN;
    size_t enough = 1000 + 64 * (size_t)states;
    void *memory = malloc(enough);
    uint32_t length = 0;

    assert_true(states != 0 && !oracle_search(&problem).possible);
    while (enough - too_few > 100) {
        const size_t bytes = (too_few + enough) / 2;

        *(solve(&problem, memory, bytes, &length) == POTS_IMPOSSIBLE ? &enough : &too_few) = bytes;
    }
    printf("  %s: %u states\n", line, states);
    GUARD("  bytes for each", (double)enough / states, guard);
    free(memory);
}

void report_host(void)
{
    puts("The library on this computer with 256 MB, beside a search with a bit for each cell");
    report_hard_puzzles();
    report_bytes_for_a_state("65534 302 212 108 from 240 0 0 1 to 3 3 3 0 no tap", 20);
}
