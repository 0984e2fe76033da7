#include "two_pot_search.h"

#include <string.h>

// The search spreads along a cycle, so one node waits at each of its two fronts. Only those keep
// their levels, and a parent is one or two places before its child. A queue entry is the move
// that led to the node, and these bits.
enum {
    PARENT_TWO_BACK = 0x80,
    POURS_NEXT = 0x08, // the move was a fill or a drop
};

_Static_assert(2 * TWO_POT_LITRES_MAX <= UINT8_MAX, "the water in both pots fits a byte");

// The edges of the rim, as bits of `visited`.
enum {
    POT_1_EMPTY = 1 << 0,
    POT_1_FULL = 1 << 1,
    POT_2_EMPTY = 1 << 2,
    POT_2_FULL = 1 << 3,
};

// Returns the byte that it changed, or NULL if the cell was marked already.
static ALWAYS_INLINE uint8_t *mark_visited(uint8_t *visited, cell_t cell, cell_t full)
{
    uint8_t bit = POT_1_EMPTY;
    uint8_t level = cell.pot_2;

    // A corner lies on two edges, and always counts to pot 1's.
    if (cell.pot_1 == full.pot_1) {
        bit = POT_1_FULL;
    } else if (cell.pot_1 != 0) {
        bit = cell.pot_2 == 0 ? POT_2_EMPTY : POT_2_FULL;
        level = cell.pot_1;
    }
    if (level % 2 != 0) {
        bit = (uint8_t)(bit << 4);
    }

    uint8_t *byte = &visited[level / 2];

    if (*byte & bit) {
        return NULL;
    }
    *byte |= bit;
    return byte;
}

// These two are pots_make_move() in bytes: with its 32 bits the search would take three times as
// long. Each makes the one move of its kind that is of use, and returns its queue entry.
static uint8_t pour(cell_t *cell, cell_t full)
{
    const uint8_t water = (uint8_t)(cell->pot_1 + cell->pot_2);

    if (cell->pot_1 == full.pot_1 || cell->pot_2 == 0) {
        cell->pot_2 = water < full.pot_2 ? water : full.pot_2;
        cell->pot_1 = (uint8_t)(water - cell->pot_2);
        return MOVE(1, 2);
    }
    cell->pot_1 = water < full.pot_1 ? water : full.pot_1;
    cell->pot_2 = (uint8_t)(water - cell->pot_1);
    return MOVE(2, 1);
}

// Filling or dropping a partly full pot would only lead to a corner.
static uint8_t fill_or_drop(cell_t *cell, cell_t full)
{
    if (cell->pot_1 == 0) {
        cell->pot_1 = full.pot_1;
        return FILL(1) | POURS_NEXT;
    }
    if (cell->pot_2 == 0) {
        cell->pot_2 = full.pot_2;
        return FILL(2) | POURS_NEXT;
    }
    if (cell->pot_1 == full.pot_1) {
        cell->pot_1 = 0;
        return DROP(1) | POURS_NEXT;
    }
    cell->pot_2 = 0;
    return DROP(2) | POURS_NEXT;
}

static bool holds(cell_t cell, uint8_t target)
{
    return cell.pot_1 == target || cell.pot_2 == target;
}

ALWAYS_INLINE void pots_two_pot_start(two_pot_search_t *search, cell_t full, uint8_t target,
                                      uint8_t workspace[TWO_POT_WORKSPACE_BYTES])
{
    const cell_t empty = {0, 0};

    search->full = full;
    search->target = target;
    search->queue = search->node = search->newest = workspace;
    search->visited = memset(workspace + TWO_POT_QUEUE_BYTES, 0, TWO_POT_VISITED_BYTES);
    search->cell = search->newest_cell = empty;
    search->changed = mark_visited(search->visited, empty, full);
    *search->newest = NO_MOVE;
}

ALWAYS_INLINE bool pots_two_pot_step(two_pot_search_t *search)
{
    const cell_t full = search->full;
    cell_t child = search->cell;
    uint8_t entry = 0;

    if (holds(child, search->target)) {
        return false;
    }
    // The root alone has two children. FILL(1) comes first, and so wins ties. After that the kinds
    // of move alternate, as two of one kind in a row lead back, or to a corner.
    if (*search->node & POURS_NEXT) {
        entry = pour(&child, full);
    } else if (search->newest != search->queue + 1) {
        entry = fill_or_drop(&child, full);
    } else {
        child.pot_2 = full.pot_2;
        entry = FILL(2) | POURS_NEXT;
    }
    search->changed = mark_visited(search->visited, child, full);
    if (search->changed == NULL) { // the fronts have met
        return false;
    }
    if (search->newest != search->queue) {
        entry |= PARENT_TWO_BACK;
        search->node++;
        search->cell = search->newest_cell;
    }
    *++search->newest = entry;
    search->newest_cell = child;
    return true;
}

ALWAYS_INLINE const uint8_t *pots_two_pot_found(const two_pot_search_t *search)
{
    if (holds(search->cell, search->target)) {
        return search->node;
    }
    return holds(search->newest_cell, search->target) ? search->newest : NULL;
}

const uint8_t *pots_two_pot_parent(const uint8_t *node)
{
    return *node & PARENT_TWO_BACK ? node - 2 : node - 1;
}

void pots_two_pot_search(uint8_t size_1, uint8_t size_2, uint8_t target,
                         uint8_t workspace[TWO_POT_WORKSPACE_BYTES], result_t *result)
{
    two_pot_search_t search;

    pots_two_pot_start(&search, (cell_t){size_1, size_2}, target, workspace);
    while (pots_two_pot_step(&search)) {
    }

    const uint8_t *node = pots_two_pot_found(&search);
    move_t *const end = workspace + TWO_POT_QUEUE_BYTES;
    move_t *first = end;

    if (node == NULL) {
        result_end_without_plan(result, OUTCOME_IMPOSSIBLE, REASON_ALL_TRIED);
        return;
    }
    // The plan grows down from the queue's end by one entry a step, while the walk to the root
    // goes down by at least one, so nothing is overwritten before it is read.
    for (; node != workspace; node = pots_two_pot_parent(node)) {
        *--first = *node & MOVE_MASK;
    }
    result->outcome = OUTCOME_SOLVED;
    result->moves = first;
    result->length = (uint8_t)(end - first);
}
