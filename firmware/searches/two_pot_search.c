#include "two_pot_search.h"

#include <string.h>

#include "../formulas/arithmetic.h"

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
static uint8_t *mark_visited(uint8_t *visited, cell_t cell, cell_t full)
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
        cell->pot_2 = LESSER(water, full.pot_2);
        cell->pot_1 = (uint8_t)(water - cell->pot_2);
        return MOVE(1, 2);
    }
    cell->pot_1 = LESSER(water, full.pot_1);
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

NOINLINE void pots_two_pot_run(two_pot_stop_t *stop, cell_t full, uint8_t target,
                               uint8_t workspace[TWO_POT_WORKSPACE_BYTES], const uint8_t *last)
{
    uint8_t *const visited = memset(workspace + TWO_POT_QUEUE_BYTES, 0, TWO_POT_VISITED_BYTES);
    uint8_t *newest = workspace;
    const uint8_t *node = workspace; // the next to be expanded
    cell_t newest_cell = {0, 0};
    cell_t cell = {0, 0};
    const uint8_t *changed = visited;

    *newest = NO_MOVE;
    *visited = POT_1_EMPTY;
    while (newest != last && !holds(cell, target)) {
        cell_t child = cell;
        uint8_t entry = 0;

        // The root alone has two children. FILL(1) comes first, and so wins ties. After that the
        // kinds of move alternate, as two of one kind in a row lead back, or to a corner.
        if (*node & POURS_NEXT) {
            entry = pour(&child, full);
        } else if (newest != workspace + 1) {
            entry = fill_or_drop(&child, full);
        } else {
            child.pot_2 = full.pot_2;
            entry = FILL(2) | POURS_NEXT;
        }
        changed = mark_visited(visited, child, full);
        if (changed == NULL) { // the fronts have met
            break;
        }
        if (newest != workspace) {
            entry |= PARENT_TWO_BACK;
            node++;
            cell = newest_cell;
        }
        *++newest = entry;
        newest_cell = child;
    }
    stop->newest = newest;
    stop->newest_cell = newest_cell;
    stop->changed = changed;
    stop->found = holds(cell, target) ? node : holds(newest_cell, target) ? newest : NULL;
}

const uint8_t *pots_two_pot_parent(const uint8_t *node)
{
    return *node & PARENT_TWO_BACK ? node - 2 : node - 1;
}

bool pots_two_pot_search_suits(const puzzle_t *puzzle, size_t workspace_bytes)
{
    return pots_arithmetic_suits(puzzle) && puzzle->goal_kind == GOAL_ANY_POT &&
           pots_largest_size(puzzle) <= TWO_POT_LITRES_MAX &&
           workspace_bytes >= TWO_POT_WORKSPACE_BYTES;
}

void pots_two_pot_search(uint8_t size_1, uint8_t size_2, uint8_t target,
                         uint8_t workspace[TWO_POT_WORKSPACE_BYTES], result_t *result)
{
    two_pot_stop_t stop;

    pots_two_pot_run(&stop, (cell_t){size_1, size_2}, target, workspace, NULL);

    const uint8_t *node = stop.found;
    move_t *const end = workspace + TWO_POT_QUEUE_BYTES;
    move_t *first = end;

    if (node == NULL) {
        result_prove_impossible(result, REASON_ALL_TRIED);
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
