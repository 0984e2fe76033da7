// Iterative deepening: every plan of one move, then of two, and so on. It needs little memory, so
// it takes pots of any size. A bound and a memo cut plans short. docs/deepening.md explains it.
//
//     | table of potfuls, if any | puzzle | bound | plies -->      memo |
#ifndef DEEPENING_H
#define DEEPENING_H

#include "bound.h"
#include "choices.h"
#include "memo.h"
#include "result.h"

// A place in the plan that is being tried.
typedef struct {
    move_t move;         // the current choice
    pot_set_t untouched; // by any earlier move
    uint32_t poured;     // by that move, to undo it
} ply_t;

// Both are private to deepening.c.
typedef struct {
    puzzle_t puzzle; // counted in the result's unit, with the moves so far made
    bound_t bound;
    ply_t plies[];
} deepening_workspace_t;

typedef struct {
    result_t *result;
    deepening_workspace_t *workspace;
    ply_t *ply; // NULL until the first step
    choices_t choices;
    choices_t last_choices;
    uint8_t moves_left; // after the ply's own
    uint8_t moves_max;  // that the workspace has plies for
    bool has_bound;
    bool cut_a_plan; // so there may be longer ones
    uint16_t effort; // in this step
    uint16_t steps_left;
    memo_t memo;
} deepening_t;

// Whether the result's puzzle has a bound, and its table leaves the search enough of the workspace.
bool pots_deepening_wants_table(const result_t *result, uint16_t workspace_bytes);

// The workspace starts with the full table, if that is wanted. The goal does not hold at the start,
// and its amounts fit and are multiples of the result's unit. The outcome may be settled at once.
// If the search gives up, it leaves the result's reason as it was.
void pots_deepening_start(deepening_t *search, uint8_t *workspace, uint16_t workspace_bytes,
                          result_t *result);

// Call it for as long as the result's outcome is open.
void pots_deepening_step(deepening_t *search);

#endif
