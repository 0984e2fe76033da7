// Iterative deepening: every plan of one move, then of two, and so on. It needs little memory, so
// it takes pots of any size. A bound and a memo cut plans short. docs/deepening.md explains it.
//
//     | search | scaled puzzle | bound, if any | plies -->      memo |
#ifndef DEEPENING_H
#define DEEPENING_H

#include "../formulas/bound.h"
#include "memo.h"

// A place in the plan that is being tried.
typedef struct {
    move_t move;         // the current choice
    pot_set_t untouched; // partly full pots that no earlier move has used
    uint32_t poured;     // by that move, to undo it
} ply_t;

// Private to deepening.c.
typedef struct {
    result_t *result;
    scaled_t *scaled; // with the moves so far made
    bound_t *bound;   // or NULL
    ply_t *plies;
    ply_t *ply; // NULL until the first step
    choices_t choices;
    choices_t last_choices;
    uint8_t moves_left; // after the ply's own
    uint8_t moves_max;  // that the workspace has plies for
    uint8_t excess;     // the fewest moves by which a plan was too long for this round; 0 if none
    work_t work;        // in this step
    work_t work_of_a_turn;
    memo_t memo;
} deepening_t;

// It suits any puzzle that a glance does not settle. The table is NULL, or is full and for a puzzle
// that suits the bound. The search starts a workspace of that many bytes, and passes the puzzle on
// at once if they are too few. Only plans longer than those that are ruled out will be tried.
void pots_deepening_start(deepening_t *search, size_t workspace_bytes, const potfuls_t *table,
                          result_t *result);

// Call it while the result's outcome is open, but not for ever: it passes the puzzle on only when
// the plan has grown too long for the workspace.
work_t pots_deepening_step(deepening_t *search);

#endif
