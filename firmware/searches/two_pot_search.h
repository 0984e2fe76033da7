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
    TWO_POT_VISITED_BYTES = TWO_POT_LITRES_MAX / 2 + 1,
    TWO_POT_WORKSPACE_BYTES = TWO_POT_QUEUE_BYTES + TWO_POT_VISITED_BYTES,
};

// Whether the puzzle is `A B C`, with pots up to TWO_POT_LITRES_MAX, and the search has room.
bool pots_two_pot_search_suits(const puzzle_t *puzzle, size_t workspace_bytes);

// For the sizes of such a puzzle.
void pots_two_pot_search(uint8_t size_1, uint8_t size_2, uint8_t target,
                         uint8_t workspace[TWO_POT_WORKSPACE_BYTES], result_t *result);

// The rest is that same search stopped at any node, for `trace` to watch.

// The litres in both pots: a cell of the grid.
typedef struct {
    uint8_t pot_1, pot_2;
} cell_t;

// Where a search has stopped. A node is known by its entry in the queue, which starts the
// workspace.
typedef struct {
    const uint8_t *newest;
    cell_t newest_cell;
    const uint8_t *changed; // the byte of the bitset in which the newest was marked
    const uint8_t *found;   // the nearest node that holds the target, or NULL
} two_pot_stop_t;

// Searches from the start, until that is over or the node at `last` is queued.
void pots_two_pot_run(two_pot_stop_t *stop, cell_t full, uint8_t target,
                      uint8_t workspace[TWO_POT_WORKSPACE_BYTES], const uint8_t *last);

// Of any node but the root.
const uint8_t *pots_two_pot_parent(const uint8_t *node);

#endif
