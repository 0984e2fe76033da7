// Baseline: BFS as a textbook has it, with a bit for each cell of the grid and four-byte nodes.
#include <string.h>

#include "firmware/searches/two_pot_search.h"

enum {
    SIDE = TWO_POT_LITRES_MAX + 1,
    NODES = 4 * TWO_POT_LITRES_MAX,
};

// It is built for the Mega, whose workspace is larger than this.
typedef struct {
    uint8_t visited[(SIDE * SIDE + 7) / 8];
    struct {
        uint8_t a, b;
        uint16_t parent_and_move;
    } nodes[NODES];
    move_t plan[2 * TWO_POT_LITRES_MAX];
} memory_t;

static const move_t moves[] = {FILL(1), FILL(2), DROP(1), DROP(2), MOVE(1, 2), MOVE(2, 1)};
static memory_t *memory;
static uint16_t head;
static uint16_t tail;

static void visit(uint8_t a, uint8_t b, uint8_t move)
{
    const uint16_t cell = (uint16_t)(a * SIDE + b);
    const uint8_t bit = (uint8_t)(1 << cell % 8);

    if (!(memory->visited[cell / 8] & bit)) {
        memory->visited[cell / 8] |= bit;
        memory->nodes[tail].a = a;
        memory->nodes[tail].b = b;
        memory->nodes[tail++].parent_and_move = (uint16_t)(head * 8 + move);
    }
}

static uint8_t smaller(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
}

static void unwind(result_t *result)
{
    move_t *first = memory->plan + sizeof memory->plan;
    uint8_t length = 0;

    for (uint16_t node = head; node != 0;
         node = memory->nodes[node].parent_and_move / 8, length++) {
        *--first = moves[memory->nodes[node].parent_and_move % 8];
    }
    result->outcome = OUTCOME_SOLVED;
    result->moves = first;
    result->length = length;
}

void pots_two_pot_search(uint8_t size_1, uint8_t size_2, uint8_t target,
                         uint8_t workspace[TWO_POT_WORKSPACE_BYTES], result_t *result)
{
    memory = (void *)workspace;
    memset(memory->visited, 0, sizeof memory->visited);
    head = tail = 0;
    for (visit(0, 0, 0); head < tail; head++) {
        const uint8_t in_a = memory->nodes[head].a;
        const uint8_t in_b = memory->nodes[head].b;
        const uint8_t to_b = smaller(in_a, (uint8_t)(size_2 - in_b));
        const uint8_t to_a = smaller(in_b, (uint8_t)(size_1 - in_a));

        if (in_a == target || in_b == target) {
            unwind(result);
            return;
        }
        visit(size_1, in_b, 0);
        visit(in_a, size_2, 1);
        visit(0, in_b, 2);
        visit(in_a, 0, 3);
        visit((uint8_t)(in_a - to_b), (uint8_t)(in_b + to_b), 4);
        visit((uint8_t)(in_a + to_a), (uint8_t)(in_b - to_a), 5);
    }
    result->outcome = OUTCOME_IMPOSSIBLE;
}
