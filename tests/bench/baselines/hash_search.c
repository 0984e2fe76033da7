#include "hash_search.h"

#include <string.h>

typedef struct {
    uint32_t level[PROBLEM_POTS_MAX];
    uint32_t parent;
    uint32_t step;
} node_t;

// The nodes are numbered from 1, and the set's slots hold those numbers.
typedef struct {
    node_t *nodes;
    uint32_t count;
    uint32_t *slots;
    uint32_t mask;
} seen_t;

static uint32_t *slot_for(const seen_t *seen, const node_t *node)
{
    uint64_t hash = 0;

    for (int i = 0; i < PROBLEM_POTS_MAX; i++) {
        hash = (hash + node->level[i]) * 0x9E3779B97F4A7C15U;
    }
    for (uint32_t place = (uint32_t)(hash >> 32);; place++) {
        uint32_t *slot = &seen->slots[place & seen->mask];

        if (*slot == 0 || memcmp(seen->nodes[*slot].level, node->level, sizeof node->level) == 0) {
            return slot;
        }
    }
}

static void resize(seen_t *seen, uint32_t slots)
{
    seen->mask = slots - 1;
    memset(seen->slots, 0, slots * sizeof *seen->slots);
    for (uint32_t number = 1; number <= seen->count; number++) {
        *slot_for(seen, &seen->nodes[number]) = number;
    }
}

// Returns whether the node is new, and meets the goal.
static bool visit(seen_t *seen, const problem_t *problem, const node_t *node)
{
    uint32_t *slot = slot_for(seen, node);
    int64_t levels[PROBLEM_POTS_MAX];

    if (*slot != 0) {
        return false;
    }
    seen->nodes[ *slot = ++seen->count] = *node;
    if (seen->count > seen->mask / 2) {
        resize(seen, 2 * (seen->mask + 1));
    }
    for (int i = 0; i < PROBLEM_POTS_MAX; i++) {
        levels[i] = node->level[i];
    }
    return problem_is_met(problem, levels);
}

// Returns false if it pours nothing.
static bool make_step(node_t *node, const problem_t *problem, step_t step)
{
    const uint32_t water = step.from == 0 ? UINT32_MAX : node->level[step.from - 1];
    const uint32_t room =
        step.to == 0 ? UINT32_MAX : (uint32_t)problem->size[step.to - 1] - node->level[step.to - 1];
    const uint32_t poured = water < room ? water : room;

    if (step.from != 0) {
        node->level[step.from - 1] -= poured;
    }
    if (step.to != 0) {
        node->level[step.to - 1] += poured;
    }
    return poured != 0;
}

hash_search_t hash_search(const problem_t *problem, void *memory, size_t bytes)
{
    // The set has up to four slots for a node.
    const size_t nodes_max = bytes / (sizeof(node_t) + 4 * sizeof(uint32_t));
    seen_t seen = {.nodes = memory, .slots = (void *)((node_t *)memory + nodes_max)};
    step_t steps[STEPS_MAX];
    const uint32_t step_count = (uint32_t)problem_steps(problem, steps);
    node_t node = {0};
    uint32_t length = 0;

    for (int i = 0; i < problem->pots; i++) {
        node.level[i] = (uint32_t)problem->start[i];
    }
    resize(&seen, 1024);

    bool is_met = visit(&seen, problem, &node);

    for (uint32_t head = 1; !is_met && head <= seen.count; head++) {
        if (seen.count + step_count >= nodes_max) {
            return (hash_search_t){.is_settled = false};
        }
        for (uint32_t i = 0; i < step_count && !is_met; i++) {
            node = seen.nodes[head];
            node.parent = head;
            node.step = i;
            is_met = make_step(&node, problem, steps[i]) && visit(&seen, problem, &node);
        }
    }
    for (uint32_t number = seen.count; is_met && number != 1; number = seen.nodes[number].parent) {
        length++;
    }
    return (hash_search_t){true, is_met, length, seen.count};
}
