#include "dense_search.h"

#include <stdlib.h>

#include "tests/support/testing.h"

typedef struct {
    uint32_t size[PROBLEM_POTS_MAX];
    uint32_t stride[PROBLEM_POTS_MAX];
    bool has_tap, has_drain;
    uint32_t water; // with no drain, pot 1 has no digit, and holds what the others leave of this
    uint8_t *seen;
    uint32_t *queue;
    uint32_t *parents;
    uint32_t head, tail;
} search_t;

static inline bool has_seen(const search_t *search, uint32_t cell)
{
    return search->seen[cell / 8] & 1 << cell % 8;
}

static inline void visit(search_t *search, uint32_t cell)
{
    if (!has_seen(search, cell)) {
        search->seen[cell / 8] |= (uint8_t)(1 << cell % 8);
        search->parents[search->tail] = search->head;
        search->queue[search->tail++] = cell;
    }
}

static inline void expand(search_t *search, int pots)
{
    const uint32_t cell = search->queue[search->head];
    uint32_t level[PROBLEM_POTS_MAX];

    level[0] = search->water;
    for (int i = search->has_drain ? 0 : 1; i < pots; i++) {
        level[i] = cell / search->stride[i] % (search->size[i] + 1);
        level[0] -= search->has_drain ? 0 : level[i];
    }
    for (int from = 0; from < pots; from++) {
        if (search->has_tap) {
            visit(search, cell + (search->size[from] - level[from]) * search->stride[from]);
        }
        if (search->has_drain) {
            visit(search, cell - level[from] * search->stride[from]);
        }
        for (int to = 0; to < pots; to++) {
            const uint32_t poured = LESSER(level[from], search->size[to] - level[to]);

            if (to != from && poured != 0) {
                visit(search, cell + poured * (search->stride[to] - search->stride[from]));
            }
        }
    }
}

// For a cell among the last that were queued.
static int64_t moves_to(const search_t *search, uint32_t cell)
{
    uint32_t node = search->tail - 1;
    int64_t moves = 0;

    while (search->queue[node] != cell) {
        node--;
    }
    for (; node != 0; node = search->parents[node]) {
        moves++;
    }
    return moves;
}

int64_t dense_search(const problem_t *problem, bool stops_at_goal)
{
    search_t search = {.has_tap = problem->rules == WITH_TAP,
                       .has_drain = problem->rules != POUR_ONLY};
    uint32_t cells = 1;
    uint32_t inner_cells = 1; // with no pot empty or full, which no move leads to
    uint32_t start = 0;
    uint32_t goal = 0;

    for (int i = 0; i < problem->pots; i++) {
        search.size[i] = (uint32_t)problem->size[i];
        search.water += (uint32_t)problem->start[i];
        if (i == 0 && !search.has_drain) {
            inner_cells = 0;
            continue;
        }
        search.stride[i] = cells;
        start += cells * (uint32_t)problem->start[i];
        goal += cells * (uint32_t)problem->goal[i];
        cells *= search.size[i] + 1;
        inner_cells *= search.size[i] - 1;
    }
    search.seen = calloc(cells / 8 + 1, 1);
    search.queue = calloc(cells - inner_cells + 1, sizeof *search.queue);
    search.parents = calloc(cells - inner_cells + 1, sizeof *search.parents);
    if (search.seen == NULL || search.queue == NULL || search.parents == NULL) {
        fail_with("no memory for the dense search");
    }
    for (visit(&search, start);
         search.head != search.tail && !(stops_at_goal && has_seen(&search, goal)); search.head++) {
        expand(&search, problem->pots);
    }

    const int64_t length = stops_at_goal && has_seen(&search, goal) ? moves_to(&search, goal) : -1;

    free(search.seen);
    free(search.queue);
    free(search.parents);
    return length;
}
