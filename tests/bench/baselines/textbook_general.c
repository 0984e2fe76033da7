// Baseline: the general search as a textbook has it, with a bit for each cell of the grid, and
// nodes that keep their levels, their parent and their move. It takes up to four small pots, in
// litres.
#include <string.h>

#include "firmware/searches/general_search.h"

enum {
    TEXTBOOK_POTS_MAX = 4,
};

typedef struct {
    uint8_t level[TEXTBOOK_POTS_MAX];
    uint16_t parent;
    move_t move;
} node_t;

static uint8_t size[TEXTBOOK_POTS_MAX];
static uint8_t *visited;
static node_t *nodes;
static uint16_t capacity;
static uint16_t head;
static uint16_t tail;

static bool is_goal(const puzzle_t *puzzle, const node_t *node)
{
    uint16_t water = 0;
    uint8_t as_asked = 0;
    bool in_a_pot = false;

    for (uint8_t i = 0; i < puzzle->pots; i++) {
        const uint32_t goal = puzzle->pot[i + 1].goal;

        water += node->level[i];
        in_a_pot |= node->level[i] == puzzle->amount;
        if (goal == ANY_LEVEL || goal == node->level[i]) {
            as_asked++;
        }
    }
    if (puzzle->goal_kind == GOAL_EACH_POT) {
        return as_asked == puzzle->pots;
    }
    return puzzle->goal_kind == GOAL_TOTAL ? water == puzzle->amount : in_a_pot;
}

// The plan replaces the bitset.
static void unwind(const general_search_t *search, uint16_t node)
{
    move_t *first = (move_t *)nodes;

    for (; node != 0; node = nodes[node].parent) {
        *--first = nodes[node].move;
        search->result->length++;
    }
    search->result->moves = first;
    search->result->outcome = OUTCOME_SOLVED;
}

static void visit(const general_search_t *search, const node_t *node)
{
    uint16_t cell = 0;

    for (uint8_t i = 0; i < search->result->puzzle->pots; i++) {
        cell = (uint16_t)(cell * (size[i] + 1U) + node->level[i]);
    }

    const uint8_t bit = (uint8_t)(1 << cell % 8);

    if ((visited[cell / 8] & bit) || search->result->outcome != OUTCOME_OPEN) {
        return;
    }
    if (tail == capacity) {
        result_pass_on(search->result);
        return;
    }
    visited[cell / 8] |= bit;
    nodes[tail++] = *node;
    if (is_goal(search->result->puzzle, node)) {
        unwind(search, (uint16_t)(tail - 1));
    }
}

static void try_move(const general_search_t *search, uint8_t source, uint8_t sink)
{
    node_t node = nodes[head];
    uint8_t poured = source == OUTSIDE ? UINT8_MAX : node.level[source - 1];

    if (sink != OUTSIDE) {
        const uint8_t room = (uint8_t)(size[sink - 1] - node.level[sink - 1]);

        poured = poured < room ? poured : room;
        node.level[sink - 1] = (uint8_t)(node.level[sink - 1] + poured);
    }
    if (source != OUTSIDE) {
        node.level[source - 1] = (uint8_t)(node.level[source - 1] - poured);
    }
    node.parent = head;
    node.move = MOVE(source, sink);
    if (poured != 0) {
        visit(search, &node);
    }
}

void pots_general_search_start(general_search_t *search, size_t workspace_bytes, result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;
    uint8_t *const workspace = (uint8_t *)search->pots;
    node_t root = {0};
    uint32_t cells = 1;

    for (uint8_t i = 0; i < puzzle->pots; i++) {
        size[i] = (uint8_t)puzzle->pot[i + 1].size;
        root.level[i] = (uint8_t)puzzle->pot[i + 1].level;
        cells *= size[i] + 1U;
    }

    const uint32_t bytes = cells / 8 + 1;

    workspace_bytes -= sizeof *search;
    visited = workspace;
    search->result = result;
    if (bytes > workspace_bytes) {
        result_pass_on(result);
        return;
    }
    memset(workspace, 0, (size_t)bytes);
    nodes = (void *)(workspace + bytes);
    capacity = (uint16_t)((workspace_bytes - bytes) / sizeof *nodes);
    head = tail = 0;
    visit(search, &root);
}

work_t pots_general_search_step(general_search_t *search)
{
    const puzzle_t *puzzle = search->result->puzzle;

    for (uint8_t pot = 1; pot <= puzzle->pots && puzzle->rules == RULES_TAP_AND_DRAIN; pot++) {
        try_move(search, OUTSIDE, pot);
    }
    for (uint8_t pot = 1; pot <= puzzle->pots && puzzle->rules != RULES_POUR_ONLY; pot++) {
        try_move(search, pot, OUTSIDE);
    }
    for (uint8_t source = 1; source <= puzzle->pots; source++) {
        for (uint8_t sink = 1; sink <= puzzle->pots; sink++) {
            if (sink != source) {
                try_move(search, source, sink);
            }
        }
    }
    if (++head == tail && search->result->outcome == OUTCOME_OPEN) {
        search->result->outcome = OUTCOME_IMPOSSIBLE;
    }
    return 0; // it ends with its memory
}
