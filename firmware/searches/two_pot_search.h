// Breadth-first search for `A B C` with small pots. docs/search.md proves its bounds.
#ifndef TWO_POT_SEARCH_H
#define TWO_POT_SEARCH_H

#include "../puzzle/result.h"

// The range of POJ 3414. Every size in the search follows from it.
#define TWO_POT_LITRES_MAX 100

enum {
    // A move leaves a pot empty or full, so only the 2(A + B) cells of the grid's rim are queued.
    TWO_POT_QUEUE_BYTES = 4 * TWO_POT_LITRES_MAX,
    // A bit for each of the rim's four edges at each level from 0: two levels to a byte.
    TWO_POT_BITSET_BYTES = TWO_POT_LITRES_MAX / 2 + 1,
    TWO_POT_WORKSPACE_BYTES = TWO_POT_QUEUE_BYTES + TWO_POT_BITSET_BYTES,
};

// Whether the puzzle is `A B C`, with pots up to TWO_POT_LITRES_MAX, and the search has room.
bool pots_two_pot_search_suits(const puzzle_t *puzzle, size_t workspace_bytes);

// For the sizes of such a puzzle, and a target above 0.
void pots_two_pot_search(uint8_t size_1, uint8_t size_2, uint8_t target,
                         uint8_t workspace[TWO_POT_WORKSPACE_BYTES], result_t *result);

// The rest is that search's own parts, which `trace` calls one by one.

// The litres in both pots: a cell of the grid.
typedef struct {
    uint8_t pot_1, pot_2;
} cell_t;

// The node that waits at a front. The others keep only their entry in the queue.
typedef struct {
    cell_t cell;
    uint8_t entry;
} front_t;

typedef struct {
    cell_t full;
    front_t older, newer; // the queue's last two nodes
    uint8_t *queue_end;   // the queue starts the workspace
    uint8_t *bitset;
} two_pot_search_t;

// A cell's place in the bitset.
typedef struct {
    uint8_t byte, mask;
} bit_t;

// A search begins with these three, which queue the root and its two children.
void pots_two_pot_queue_root(two_pot_search_t *search, cell_t full,
                             uint8_t workspace[TWO_POT_WORKSPACE_BYTES]);
void pots_two_pot_queue_fill_1(two_pot_search_t *search);
void pots_two_pot_queue_fill_2(two_pot_search_t *search);

// Queues the older front's child, which becomes the newer front. Returns false if the fronts have
// met: that child then has the cell of the queue's last node, and is not queued.
bool pots_two_pot_expand(two_pot_search_t *search);

bit_t pots_two_pot_bit(cell_t cell, cell_t full);

// A node is known by its entry in the queue. The root has no parent.
const uint8_t *pots_two_pot_parent(const uint8_t *node);

static inline const uint8_t *two_pot_older_node(const two_pot_search_t *search)
{
    return search->queue_end - 2;
}

static inline bool cell_holds(cell_t cell, uint8_t target)
{
    return cell.pot_1 == target || cell.pot_2 == target;
}

#endif
