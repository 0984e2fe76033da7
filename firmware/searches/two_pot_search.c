// Breadth-first search for `A B C`, in 451 bytes. docs/search.md is its lesson.
//
// Only the rim of the grid can be reached, and the useful moves join its cells into one cycle. The
// search spreads along that cycle both ways. Its two fronts take turns, until one holds C or they
// meet.
#include "two_pot_search.h"

#include <string.h>

#include "../formulas/arithmetic.h"

// A queue entry is the move that led to the node, and these two bits.
enum {
    PARENT_TWO_BACK = 0x80, // and otherwise one back
    POURS_NEXT = 0x08,      // the move was a fill or a drop
};

// The four edges of the rim, as bits of the bitset. An odd level has the byte's upper half.
enum {
    POT_1_EMPTY = 1 << 0,
    POT_1_FULL = 1 << 1,
    POT_2_EMPTY = 1 << 2,
    POT_2_FULL = 1 << 3,
};

_Static_assert(2 * TWO_POT_LITRES_MAX <= UINT8_MAX, "the water in both pots fits a byte");

// A cell lies on one edge, at some level along it. The corners count to pot 1's edges.
bit_t pots_two_pot_bit(cell_t cell, cell_t full)
{
    uint8_t edge = POT_1_EMPTY;
    uint8_t level = cell.pot_2;

    if (cell.pot_1 == full.pot_1) {
        edge = POT_1_FULL;
    } else if (cell.pot_1 != 0) {
        edge = cell.pot_2 == 0 ? POT_2_EMPTY : POT_2_FULL;
        level = cell.pot_1;
    }
    return (bit_t){.byte = level / 2, .mask = (uint8_t)(level % 2 == 0 ? edge : edge << 4)};
}

// Makes the node the newer front, and queues it. Returns false if its cell was seen before.
static bool visit(two_pot_search_t *search, front_t node)
{
    const bit_t bit = pots_two_pot_bit(node.cell, search->full);
    uint8_t *const byte = &search->bitset[bit.byte];

    search->older = search->newer;
    search->newer = node;
    if (*byte & bit.mask) {
        return false;
    }
    *byte |= bit.mask;
    *search->queue_end++ = node.entry;
    return true;
}

// One of a cell's two useful moves: pour out of the full pot, or into the empty one.
static front_t pour(cell_t cell, cell_t full)
{
    const uint8_t water = (uint8_t)(cell.pot_1 + cell.pot_2);

    if (cell.pot_1 == full.pot_1 || cell.pot_2 == 0) {
        const uint8_t in_2 = LESSER(water, full.pot_2);

        return (front_t){{(uint8_t)(water - in_2), in_2}, MOVE(1, 2)};
    }

    const uint8_t in_1 = LESSER(water, full.pot_1);

    return (front_t){{in_1, (uint8_t)(water - in_1)}, MOVE(2, 1)};
}

// The other: fill the empty pot, or drop the full one.
static front_t fill_or_drop(cell_t cell, cell_t full)
{
    if (cell.pot_1 == 0) {
        return (front_t){{full.pot_1, cell.pot_2}, FILL(1) | POURS_NEXT};
    }
    if (cell.pot_2 == 0) {
        return (front_t){{cell.pot_1, full.pot_2}, FILL(2) | POURS_NEXT};
    }
    if (cell.pot_1 == full.pot_1) {
        return (front_t){{0, cell.pot_2}, DROP(1) | POURS_NEXT};
    }
    return (front_t){{cell.pot_1, 0}, DROP(2) | POURS_NEXT};
}

void pots_two_pot_queue_root(two_pot_search_t *search, cell_t full,
                             uint8_t workspace[TWO_POT_WORKSPACE_BYTES])
{
    const front_t root = {{0, 0}, NO_MOVE};

    search->full = full;
    search->queue_end = workspace;
    search->bitset = memset(workspace + TWO_POT_QUEUE_BYTES, 0, TWO_POT_BITSET_BYTES);
    search->newer = root;
    visit(search, root);
}

void pots_two_pot_queue_fill_1(two_pot_search_t *search)
{
    visit(search, (front_t){{search->full.pot_1, 0}, FILL(1) | POURS_NEXT});
}

void pots_two_pot_queue_fill_2(two_pot_search_t *search)
{
    visit(search, (front_t){{0, search->full.pot_2}, FILL(2) | POURS_NEXT | PARENT_TWO_BACK});
}

// A node came by one of its two useful moves, so only the other leads on.
bool pots_two_pot_expand(two_pot_search_t *search)
{
    const front_t parent = search->older;
    front_t child = parent.entry & POURS_NEXT ? pour(parent.cell, search->full)
                                              : fill_or_drop(parent.cell, search->full);

    child.entry |= PARENT_TWO_BACK;
    return visit(search, child);
}

const uint8_t *pots_two_pot_parent(const uint8_t *node)
{
    return *node & PARENT_TWO_BACK ? node - 2 : node - 1;
}

// The plan grows down from the queue's end by one byte a move, while the walk to the root goes down
// by at least one. So nothing is overwritten before it is read.
static void walk_back(const uint8_t *node, uint8_t queue[TWO_POT_QUEUE_BYTES], result_t *result)
{
    move_t *const end = queue + TWO_POT_QUEUE_BYTES;
    move_t *first = end;

    for (; node != queue; node = pots_two_pot_parent(node)) {
        *--first = *node & MOVE_MASK;
    }
    result->outcome = OUTCOME_SOLVED;
    result->moves = first;
    result->length = (uint8_t)(end - first);
}

INLINE_ITS_CALLS void pots_two_pot_search(uint8_t size_1, uint8_t size_2, uint8_t target,
                                          uint8_t workspace[TWO_POT_WORKSPACE_BYTES],
                                          result_t *result)
{
    two_pot_search_t search;

    pots_two_pot_queue_root(&search, (cell_t){size_1, size_2}, workspace);
    pots_two_pot_queue_fill_1(&search); // first, so that its front wins ties
    pots_two_pot_queue_fill_2(&search);
    while (!cell_holds(search.older.cell, target)) {
        if (!pots_two_pot_expand(&search)) { // the fronts have met, and neither holds a new amount
            result_prove_impossible(result, REASON_ALL_TRIED);
            return;
        }
    }
    walk_back(two_pot_older_node(&search), workspace, result);
}

bool pots_two_pot_search_suits(const puzzle_t *puzzle, size_t workspace_bytes)
{
    return pots_arithmetic_suits(puzzle) && puzzle->goal_kind == GOAL_ANY_POT &&
           pots_largest_size(puzzle) <= TWO_POT_LITRES_MAX &&
           workspace_bytes >= TWO_POT_WORKSPACE_BYTES;
}
