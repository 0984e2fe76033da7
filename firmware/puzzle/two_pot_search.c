#include "two_pot_search.h"

#include <stdbool.h>

#include "../../hal/compiler.h"

typedef uint8_t litres_t;
#include "rules.h"

enum {
    // A move leaves a pot empty or full, so only the 2(A + B) cells of the grid's rim are queued.
    QUEUE_CAPACITY = 4 * SEARCH_LITRES_MAX,
    // A bit for each of the rim's four edges at each level from 0: two levels to a byte.
    VISITED_BYTES = SEARCH_LITRES_MAX / 2 + 1,
    // The search spreads along a cycle, so one node waits at each of its two fronts. Only those
    // keep their litres, and a parent is at most this many places before its child.
    WAITING_MAX = 2,
    // A queue entry holds the move in its low bits and the distance to the parent above them.
    MOVE_BITS = 3,
    MOVE_MASK = (1 << MOVE_BITS) - 1,
};

_Static_assert(2 * SEARCH_LITRES_MAX <= UINT8_MAX, "a plan's length, under A + B, is a byte");
_Static_assert(MOVE_COUNT - 1 <= MOVE_MASK, "every move fits its bits");
_Static_assert(WAITING_MAX <= UINT8_MAX >> MOVE_BITS, "every distance fits its bits");

// The edges of the rim, as bits of `visited`.
enum {
    A_EMPTY = 1 << 0,
    A_FULL = 1 << 1,
    B_EMPTY = 1 << 2,
    B_FULL = 1 << 3,
};

// The litres in both pots: a cell of the grid.
typedef struct {
    litres_t a, b;
} cell_t;

typedef struct {
    cell_t full;
    uint8_t *visited;
    uint8_t *newest; // the last entry of the queue
    uint8_t waiting_count;
    cell_t waiting[WAITING_MAX];
} search_t;

static uint8_t queue[QUEUE_CAPACITY];

// Returns false if the cell was marked already.
static ALWAYS_INLINE bool mark_visited(const search_t *search, cell_t cell)
{
    uint8_t bit = A_EMPTY;
    litres_t level = cell.b;

    // A corner lies on two edges, and always counts to A's.
    if (cell.a == search->full.a) {
        bit = A_FULL;
    } else if (cell.a != 0) {
        bit = cell.b == 0 ? B_EMPTY : B_FULL;
        level = cell.a;
    }
    if (level % 2 != 0) {
        bit = (uint8_t)(bit << 4);
    }
    if (search->visited[level / 2] & bit) {
        return false;
    }
    search->visited[level / 2] |= bit;
    return true;
}

// The parent is the node being expanded, just before those that wait. Constant indexes let the
// compiler keep the waiting cells in registers.
static ALWAYS_INLINE void enqueue(search_t *search, cell_t cell, move_t move)
{
    if (search->waiting_count++ == 0) {
        search->waiting[0] = cell;
        *++search->newest = 1 << MOVE_BITS | move;
    } else {
        search->waiting[1] = cell;
        *++search->newest = 2 << MOVE_BITS | move;
    }
}

// Queues the cell that the move leads to, if it is new.
static ALWAYS_INLINE void try_move(search_t *search, cell_t from, move_t move)
{
    const litres_t capacity[2] = {search->full.a, search->full.b};
    litres_t litres[2] = {from.a, from.b};

    apply_move(litres, capacity, move);

    const cell_t cell = {litres[0], litres[1]};

    if (mark_visited(search, cell)) {
        enqueue(search, cell, move);
    }
}

static ALWAYS_INLINE void try_pours(search_t *search, cell_t cell)
{
    if (cell.a != 0 && cell.b != search->full.b) {
        try_move(search, cell, POUR_1_2);
    }
    if (cell.b != 0 && cell.a != search->full.a) {
        try_move(search, cell, POUR_2_1);
    }
}

// Filling or dropping a partly full pot only leads to a corner. FILL_1 comes first to win ties.
static ALWAYS_INLINE void try_fills_and_drops(search_t *search, cell_t cell)
{
    if (cell.a == 0) {
        try_move(search, cell, FILL_1);
    }
    if (cell.b == 0) {
        try_move(search, cell, FILL_2);
    }
    if (cell.a == search->full.a) {
        try_move(search, cell, DROP_1);
    }
    if (cell.b == search->full.b) {
        try_move(search, cell, DROP_2);
    }
}

// Returns the first node that holds the target, or the root if none does.
NOINLINE static const uint8_t *explore(cell_t full, litres_t target)
{
    uint8_t visited[VISITED_BYTES] = {0};
    search_t search = {.full = full, .visited = visited, .newest = queue, .waiting_count = 1};

    queue[0] = POUR_1_2; // the root has no move; this one has it expanded by fills
    mark_visited(&search, search.waiting[0]);

    for (const uint8_t *node = queue; search.waiting_count != 0; node++) {
        const cell_t cell = search.waiting[0];

        search.waiting[0] = search.waiting[1];
        search.waiting_count--;
        if (cell.a == target || cell.b == target) {
            return node;
        }
        // Two moves of one kind in a row lead back, or to a corner, so the kinds alternate.
        if ((*node & MOVE_MASK) < POUR_1_2) {
            try_pours(&search, cell);
        } else {
            try_fills_and_drops(&search, cell);
        }
    }
    return queue;
}

uint8_t search_solve(uint8_t a, uint8_t b, uint8_t target, const move_t **moves)
{
    const uint8_t *node = explore((cell_t){a, b}, target);
    move_t *first = queue + QUEUE_CAPACITY;

    // The plan grows down from the queue's end by one entry a step, while the walk to the root
    // goes down by at least one, so nothing is overwritten before it is read.
    while (node != queue) {
        const uint8_t entry = *node;

        *--first = entry & MOVE_MASK;
        node -= entry >> MOVE_BITS;
    }
    *moves = first;
    return (uint8_t)(queue + QUEUE_CAPACITY - first);
}
