// Breadth-first search for pots of any size, with the states that it has seen in a hash set. The
// set grows a node at a time, so it touches only the memory it needs. See docs/breadth-first.md.
//
//     | search | links -->          <-- nodes |
#ifndef SPARSE_SEARCH_H
#define SPARSE_SEARCH_H

#include "../puzzle/choices.h"
#include "links.h"
#include "scaled.h"

// Private to sparse_search.c.
typedef struct {
    result_t *result;
    links_t links;
    uint8_t *nodes_end;
    uint8_t node_bytes;
    place_t nodes;
    place_t mask;        // the fewest low bits that tell all buckets apart
    choices_t choices;   // of the node being expanded
    pot_set_t untouched; // as far as it can tell: the pots that start partly full
    scaled_t scaled;
} sparse_search_t;

// For any puzzle that a glance does not settle, at the start of a workspace that holds at least the
// search itself. It passes the puzzle on when that is full.
void pots_sparse_search_start(sparse_search_t *search, size_t workspace_bytes, result_t *result);

// Tries a few moves, or finds one of the plan. Call it for as long as the result's outcome is open.
// Once the goal is found, it reports no more work.
work_t pots_sparse_search_step(sparse_search_t *search);

#endif
