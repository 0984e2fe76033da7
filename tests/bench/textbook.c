// Baseline: BFS as a textbook has it, with a bit for each cell of the grid and four-byte nodes.
#include <string.h>

#include "firmware/puzzle/two_pot_search.h"

enum {
    SIDE = SEARCH_LITRES_MAX + 1,
    NODES = 4 * SEARCH_LITRES_MAX,
};

static uint8_t visited[(SIDE * SIDE + 7) / 8];
static struct {
    uint8_t a, b;
    uint16_t parent_and_move;
} nodes[NODES];
static uint16_t head;
static uint16_t tail;
static move_t plan[2 * SEARCH_LITRES_MAX];

static void visit(uint8_t a, uint8_t b, move_t move)
{
    const uint16_t cell = (uint16_t)(a * SIDE + b);
    const uint8_t bit = (uint8_t)(1 << cell % 8);

    if (!(visited[cell / 8] & bit)) {
        visited[cell / 8] |= bit;
        nodes[tail].a = a;
        nodes[tail].b = b;
        nodes[tail++].parent_and_move = (uint16_t)(head * 8 + move);
    }
}

static uint8_t smaller(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
}

static uint8_t unwind(const move_t **moves)
{
    uint8_t length = 0;

    for (uint16_t node = head; node != 0; node = nodes[node].parent_and_move / 8) {
        plan[sizeof plan - ++length] = nodes[node].parent_and_move % 8;
    }
    *moves = plan + sizeof plan - length;
    return length;
}

uint8_t search_solve(uint8_t a, uint8_t b, uint8_t target, const move_t **moves)
{
    memset(visited, 0, sizeof visited);
    head = tail = 0;
    for (visit(0, 0, 0); head < tail; head++) {
        const uint8_t in_a = nodes[head].a;
        const uint8_t in_b = nodes[head].b;
        const uint8_t to_b = smaller(in_a, (uint8_t)(b - in_b));
        const uint8_t to_a = smaller(in_b, (uint8_t)(a - in_a));

        if (in_a == target || in_b == target) {
            return unwind(moves);
        }
        visit(a, in_b, FILL_1);
        visit(in_a, b, FILL_2);
        visit(0, in_b, DROP_1);
        visit(in_a, 0, DROP_2);
        visit((uint8_t)(in_a - to_b), (uint8_t)(in_b + to_b), POUR_1_2);
        visit((uint8_t)(in_a + to_a), (uint8_t)(in_b - to_a), POUR_2_1);
    }
    return 0;
}
