// How many seeded puzzles of each shape an Uno answers, and how fast.
#include <stdio.h>

#include "bench.h"
#include "tests/support/delays.h"
#include "tests/support/judge.h"
#include "tests/support/testing.h"

enum {
    SHARE_SAMPLE_SIZE = 200,
    SHAPES_MAX = 7,
};

typedef struct {
    int pots;
    uint32_t size_max;
    const char *goal;
    rule_set_t rules;
    uint32_t percent_min;
} shape_t;

// Many of these have too many states for the oracle, so the plans are only replayed. The tests
// check such answers on smaller ones. Returns the median answer's cycles.
static uint64_t report_shapes(session_t *uno, const shape_t shapes[], size_t count)
{
    static delay_t delays[SHAPES_MAX * SHARE_SAMPLE_SIZE];
    size_t answers = 0;
    uint64_t slowest = 0;

    assert_true(count <= SHAPES_MAX);
    for (const shape_t *shape = shapes; shape != shapes + count; shape++) {
        const size_t before = answers;

        for (int round = 0; round < SHARE_SAMPLE_SIZE; round++) {
            const problem_t problem =
                random_problem_of_shape(shape->pots, shape->size_max, shape->goal, shape->rules);
            const char *reply = session_ask(uno, problem_line(&problem));

            slowest = uno->reply_delay > slowest ? uno->reply_delay : slowest;
            if (!starts_with(reply, "error")) {
                judge_by_replay(problem_line(&problem), reply);
                delays[answers++].cycles = uno->reply_delay;
            }
        }
        AT_LEAST(formatted("%d pots up to %u, to %s%s", shape->pots, shape->size_max, shape->goal,
                           shape->rules == POUR_ONLY ? ", pour only" : ""),
                 100.0 * (double)(answers - before) / SHARE_SAMPLE_SIZE, shape->percent_min);
    }
    AT_MOST("the slowest, with refusals", slowest, ANY_PUZZLE_LIMIT);
    return delays_spread(delays, answers).median;
}

void report_shares(void)
{
    static const shape_t few_pots[] = {
        {3, 45, "xx0", WITH_TAP, 85},    {3, 100, "xx0", WITH_TAP, 60},
        {3, 255, "xx0", WITH_TAP, 35},   {3, 255, "x00", WITH_TAP, 93},
        {3, 255, "total", WITH_TAP, 93}, {4, 20, "xxx0", WITH_TAP, 80},
        {4, 100, "xx__", WITH_TAP, 85},
    };
    static const shape_t many_pots[] = {
        {6, 255, "x", WITH_TAP, 100},     {6, 255, "total", WITH_TAP, 75},
        {6, 100, "xx____", WITH_TAP, 85}, {5, 20, "xxxx0", WITH_TAP, 60},
        {5, 30, "x", POUR_ONLY, 75},
    };
    session_t *uno = session_open("uno");

    random_seed(24);
    puts("Three and four pots: the percent that an Uno answers, and its cycles");
    GUARD("the median answer", report_shapes(uno, few_pots, COUNT_OF(few_pots)), 260000);
    puts("Five and six pots: the same");
    GUARD("the median answer", report_shapes(uno, many_pots, COUNT_OF(many_pots)), 250000);
    session_close(uno);
}
