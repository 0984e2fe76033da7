// Breadth-first search for small pots, with a bit for each state. See docs/breadth-first.md.
//
//     | pots | visited | links -->          <-- levels of the waiting nodes |
#ifndef GENERAL_SEARCH_H
#define GENERAL_SEARCH_H

#include "../puzzle/euclid.h"
#include "faces.h"
#include "links.h"

// Private to general_search.c.
typedef struct {
    result_t *result;
    small_pot_t *pots;
    small_pot_t *pots_end;

    links_t links;
    choices_t choices;    // of the node being expanded, whose levels are in the pots
    uint8_t *waiting;     // the levels of the last node that waits
    uint8_t *waiting_end; // just above those of the first
    uint8_t *workspace_end;
} general_search_t;

// Writes the pots into the workspace, which is aligned for any type. Returns the bytes that their
// bitset needs, or SIZE_MAX if they are too many. The search does not suit a pot above LEVEL_MAX,
// which gives SIZE_MAX too.
size_t pots_general_search_lay_out(void *workspace, size_t workspace_bytes, const result_t *result);

// For a puzzle that a glance does not settle. It passes the puzzle on when the workspace is too
// small, which may be at once.
void pots_general_search_start(general_search_t *search, uint8_t *workspace, size_t workspace_bytes,
                               result_t *result);

// Expands up to one node, makes room, or finds one move of the plan. Call it for as long as the
// result's outcome is open. Once the goal is found, it reports no more work.
work_t pots_general_search_step(general_search_t *search);

#endif
