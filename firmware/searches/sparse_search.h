// Breadth-first search for pots of any size, with the states that it has seen in a hash set. The
// set grows a node at a time, so it touches no more memory than it needs. docs/solvers.md explains.
//
//     | scaled puzzle | links -->          <-- nodes |
#ifndef SPARSE_SEARCH_H
#define SPARSE_SEARCH_H

#include "../puzzle/choices.h"
#include "links.h"
#include "scaled.h"

// Private to sparse_search.c.
typedef struct {
    result_t *result;
    scaled_t *scaled;
    links_t links;
    uint8_t *nodes_end;
    uint8_t node_bytes;
    place_t nodes;
    place_t nodes_max;
    place_t mask;     // the fewest low bits that tell all buckets apart
    place_t expanded; // the number of the node whose choices these are
    choices_t choices;
    pot_set_t partly_full_at_start;
} sparse_search_t;

// The workspace is aligned for any type. The goal does not hold at the start, and its amounts are
// multiples of the result's unit. The outcome may be settled at once.
void pots_sparse_search_start(sparse_search_t *search, uint8_t *workspace, size_t workspace_bytes,
                              result_t *result);

// Tries a few moves, or finds one of the plan. Call it for as long as the result's outcome is open.
void pots_sparse_search_step(sparse_search_t *search);

#endif
