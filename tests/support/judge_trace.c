// Checks a reply to `trace` against the puzzle's rules, and against the manual's layout of the
// bytes.
#include <stdio.h>
#include <string.h>

#include "judge.h"
#include "oracle.h"
#include "testing.h"

enum {
    NODES_MAX = 4 * CLASSIC_MAX,
    BITSET_BYTES = CLASSIC_MAX / 2 + 1,
};

typedef struct {
    int64_t levels[PROBLEM_POTS_MAX];
    int parent, distance;
} node_t;

static struct {
    const problem_t *problem;
    const char *rest;
    node_t nodes[NODES_MAX];
    int count;
    unsigned bitset[BITSET_BYTES];
    int bitset_used;
} trace;

// Reads that text, in which a blank stands for one or more.
static void expect(const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        if (*trace.rest != *at) {
            fail_with("trace %s: expected '%s' at '%.80s'", problem_line(trace.problem), text,
                      trace.rest);
        }
        trace.rest += *at == ' ' ? strspn(trace.rest, " ") : 1;
    }
}

// Returns the byte that changes, or -1 if the cell was marked already.
static int mark(const int64_t levels[])
{
    const int pot = levels[0] == 0 || levels[0] == trace.problem->size[0] ? 0 : 1;
    const int along = (int)levels[1 - pot];
    const unsigned bit = 1U << (along % 2 * 4 + pot * 2 + (levels[pot] != 0));

    if (trace.bitset[along / 2] & bit) {
        return -1;
    }
    trace.bitset[along / 2] |= bit;
    trace.bitset_used = (int)larger((uint32_t)trace.bitset_used, (uint32_t)along / 2 + 1);
    return along / 2;
}

// A plain breadth-first search, which only leaves out the corner where both pots are full.
static void expand(int parent)
{
    step_t steps[STEPS_MAX];
    const int count = problem_steps(trace.problem, steps);

    for (const step_t *step = steps; step != steps + count; step++) {
        node_t node = trace.nodes[parent];

        problem_apply(trace.problem, node.levels, *step);

        const int byte = memcmp(node.levels, trace.problem->size, sizeof node.levels) == 0
                             ? -1
                             : mark(node.levels);

        if (byte >= 0) {
            const unsigned entry = (unsigned)(step->from * 16 + step->to) +
                                   (trace.count - parent == 2 ? 0x80 : 0) +
                                   (step->from * step->to == 0 ? 0x08 : 0);

            expect(formatted("%d %d %s %d %d %02X [%d] = %02X\r\n", trace.count, parent,
                             step_name(*step), (int)node.levels[0], (int)node.levels[1], entry,
                             byte, trace.bitset[byte]));
            node.parent = parent;
            node.distance++;
            trace.nodes[trace.count++] = node;
        }
    }
}

static void judge_walk_back(int found)
{
    expect(formatted("place %d holds %d, and its links lead back to the start\r\nlinks: %d", found,
                     (int)trace.problem->goal[0], found));
    for (int place = found; place != 0; place = trace.nodes[place].parent) {
        trace.rest += strspn(trace.rest, "\r\n");
        expect(formatted(" -> %d", trace.nodes[place].parent));
    }
    assert_int_equal(trace.nodes[found].distance, oracle_search(trace.problem).length);
    expect(formatted("\r\nK = %d, a move for each link\r\n", trace.nodes[found].distance));
    expect(formatted("bytes used: %d of 400 in the queue, %d of 51 in the bitset\r\n", trace.count,
                     trace.bitset_used));
}

// One move joins the last two nodes. Where several do, any of them will serve.
static void judge_meeting(void)
{
    const int64_t *const last = trace.nodes[trace.count - 1].levels;
    step_t steps[STEPS_MAX];
    const step_t *step = steps + problem_steps(trace.problem, steps);
    node_t node = trace.nodes[trace.count - 2];

    expect(formatted("the two fronts met: place %d leads by ", trace.count - 2));
    do {
        assert_true(step-- != steps);
    } while (!starts_with(trace.rest, step_name(*step)));
    problem_apply(trace.problem, node.levels, *step);
    assert_memory_equal(node.levels, last, sizeof node.levels);
    expect(formatted("%s to %d,%d, as in the last row\r\n", step_name(*step), (int)last[0],
                     (int)last[1]));
    expect("no node holds the amount\r\nimpossible\r\n");
}

void judge_trace(const problem_t *problem, const char *reply)
{
    int place = 0;

    memset(&trace, 0, sizeof trace);
    trace.problem = problem;
    trace.rest = strstr(reply, "\nplace  parent");
    trace.count = 1;
    assert_non_null(trace.rest);
    mark(problem->start);
    expect("\nplace parent move pot 1 pot 2 queue entry bitset byte\r\n");
    expect("0 none start 0 0 00 [0] = 01\r\n");
    while (place != trace.count && !problem_is_met(problem, trace.nodes[place].levels)) {
        expand(place++);
    }
    if (place == trace.count) {
        assert_false(oracle_search(problem).possible);
        judge_meeting();
    } else {
        judge_walk_back(place);
    }
    assert_string_equal(trace.rest, "");
}
