// Breadth-first search for any puzzle, in a fixed workspace. docs/solvers.md explains it.
//
//     | visited | links -->          <-- levels of the waiting nodes |
#ifndef GENERAL_SEARCH_H
#define GENERAL_SEARCH_H

#include "faces.h"
#include "result.h"

// A level is a byte, counted in the result's unit.
#define GENERAL_UNITS_MAX 255

// Private to general_search.c.
typedef struct {
    // The puzzle, counted in the result's unit.
    small_pot_t pots[POTS_MAX];
    small_pot_t *pots_end;
    uint8_t start[POTS_MAX];
    uint16_t goal[POTS_MAX];
    uint16_t amount;

    result_t *result;
    bool is_tracing_back;

    uint8_t *node; // the link of the node being expanded
    uint8_t *links_end;
    uint8_t *waiting;     // the levels of the last node that waits
    uint8_t *waiting_end; // just above those of the first
    uint8_t *workspace_end;
    faces_t visited;
} general_search_t;

// The goal does not hold at the start, and its amounts fit and are multiples of the result's unit.
// The outcome may be settled at once.
void pots_general_search_start(general_search_t *search, uint8_t *workspace,
                               uint16_t workspace_bytes, result_t *result);

// Expands one node, or finds one move of the plan. Call it for as long as the result's outcome is
// open.
void pots_general_search_step(general_search_t *search);

#endif
