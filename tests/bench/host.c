// The library on this computer, beside two plain searches. Its times are the processor's.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "baselines/dense_search.h"
#include "baselines/hash_search.h"
#include "bench.h"
#include "library/Pots.h"
#include "tests/host/solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

enum {
    MEMORY_BYTES = 64 << 20,
    PUZZLES = 400,
    HARD_PUZZLES = 80,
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

static void report_speed(void *memory)
{
    static const uint32_t size_max[] = {[2] = 10000, [3] = 400, [4] = 200, [5] = 40, [6] = 15};
    clock_t ours = 0;
    clock_t theirs = 0;
    int compared = 0;
    int answered = 0;

    random_seed(43);
    for (int round = 0; round < PUZZLES; round++) {
        const int pots = 2 + round % 5;
        const problem_t problem = round % 4 == 0 ? random_hard_problem(pots, size_max[pots])
                                                 : random_problem(pots, size_max[pots]);
        const clock_t start = clock();
        const hash_search_t textbook = hash_search(&problem, memory, MEMORY_BYTES);
        const clock_t between = clock();
        uint32_t length = 0;

        if (textbook.is_settled) {
            const pots_status_t status = solve(&problem, memory, MEMORY_BYTES, &length);

            ours += clock() - between;
            theirs += between - start;
            compared++;
            answered += status == (textbook.is_possible ? POTS_SOLVED : POTS_IMPOSSIBLE) &&
                        length == textbook.length;
        }
    }
    printf("  %d of %d puzzles are settled by the textbook in %.2f s, and by Pots in %.2f s\n",
           compared, PUZZLES, (double)theirs / CLOCKS_PER_SEC, (double)ours / CLOCKS_PER_SEC);
    AT_LEAST("percent of them with the same answer", 100.0 * answered / compared, 100);
    AT_MOST("Pots's time over the textbook's", (double)ours / (double)theirs, 0.25);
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
        const problem_t problem = random_hardest_problem(3 + round % 4);
        const clock_t start = clock();
        const int64_t expected = dense_search(&problem);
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
static void report_bytes_for_a_state(void *memory, const char *line, double guard)
{
    const problem_t problem = grammar_problem(line);
    const hash_search_t textbook = hash_search(&problem, memory, MEMORY_BYTES);
    size_t too_few = POTS_MEMORY_MIN;
    size_t enough = 1000 + 64 * (size_t)textbook.states;
    uint32_t length = 0;

    assert_true(textbook.is_settled && !textbook.is_possible);
    while (enough - too_few > 100) {
        const size_t bytes = (too_few + enough) / 2;

        *(solve(&problem, memory, bytes, &length) == POTS_IMPOSSIBLE ? &enough : &too_few) = bytes;
    }
    printf("  %s: %u states\n", line, textbook.states);
    GUARD("  bytes for each", (double)enough / textbook.states, guard);
}

void report_host(void)
{
    void *memory = malloc(MEMORY_BYTES);

    assert_non_null(memory);
    puts("The library on this computer with 64 MB, beside a textbook search with a hash set");
    report_speed(memory);
    report_bytes_for_a_state(memory, "65534 302 212 108 from 240 0 0 1 to 3 3 3 0 no tap", 20);
    free(memory);
    puts("The same with 256 MB, beside a search with a bit for each cell");
    report_hard_puzzles();
}
