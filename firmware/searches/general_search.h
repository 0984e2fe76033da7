// Breadth-first search for small pots, with a bit for each state. docs/solvers.md explains it.
//
//     | pots | visited | links -->          <-- levels of the waiting nodes |
#ifndef GENERAL_SEARCH_H
#define GENERAL_SEARCH_H

#include "faces.h"
#include "links.h"

// A level is a byte, counted in the result's unit.
#define GENERAL_UNITS_MAX 255

// Private to general_search.c.
typedef struct {
    result_t *result;
    small_pot_t *pots;
    small_pot_t *pots_end;
    uint16_t amount; // in the result's unit

    links_t links;
    bool has_choices;
    choices_t choices;    // of the node being expanded, whose levels are in the pots
    uint8_t *waiting;     // the levels of the last node that waits
    uint8_t *waiting_end; // just above those of the first
} general_search_t;

// Puts the pots into the workspace, which is aligned for any type. Returns the bytes that the
// bitset takes, or SIZE_MAX if it cannot be laid out. The goal does not hold at the start, and its
// amounts fit and are multiples of the result's unit.
size_t pots_general_search_prepare(void *workspace, size_t workspace_bytes, const result_t *result);

// For such a puzzle. The outcome may be settled at once.
void pots_general_search_start(general_search_t *search, uint8_t *workspace, size_t workspace_bytes,
                               result_t *result);

// Expands up to one node, makes room, or finds one move of the plan. Call it for as long as the
// result's outcome is open.
void pots_general_search_step(general_search_t *search);

#endif
