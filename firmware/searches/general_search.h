// Breadth-first search for small pots, with a bit for each state. See docs/breadth-first.md.
//
//     | search | pots | visited | links -->          <-- levels of the waiting nodes |
#ifndef GENERAL_SEARCH_H
#define GENERAL_SEARCH_H

#include "faces.h"
#include "links.h"

// Private to general_search.c.
typedef struct {
    result_t *result;
    links_t links;
    choices_t choices;    // of the node being expanded, whose levels are in the pots
    uint8_t *waiting;     // the levels of the last node that waits
    uint8_t *waiting_end; // just above those of the first
    uint8_t *workspace_end;
    small_pot_t *pots_end;
    small_pot_t pots[];
} general_search_t;

// The least workspace in which it can start, which is mostly its bitset. That is SIZE_MAX if the
// bits are too many to count, or if a pot is above LEVEL_MAX.
size_t pots_general_search_bytes(const result_t *result);

// For a puzzle that a glance does not settle, at the start of such a workspace. The search passes
// the puzzle on when that is full.
void pots_general_search_start(general_search_t *search, size_t workspace_bytes, result_t *result);

// Expands up to one node, makes room, or finds one move of the plan. Call it for as long as the
// result's outcome is open. Once the goal is found, it reports no more work.
work_t pots_general_search_step(general_search_t *search);

// Between two steps, and until the goal is found, these describe the node that is being expanded.
// Every node has such a turn. Its levels are counted in the unit.
static inline level_t general_search_level(const general_search_t *search, uint8_t pot)
{
    return search->pots[pot - 1].level;
}

static inline place_t general_search_distance(const general_search_t *search)
{
    return search->links.layers_done;
}

#endif
