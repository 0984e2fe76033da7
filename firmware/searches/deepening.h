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
    uint8_t moves_left;   // after the ply's own
    uint8_t moves_max;    // that the workspace has plies for
    bool has_cut_a_plan;  // short, in this round
    uint8_t least_excess; // the fewest moves by which such a plan was too long
    work_t work;          // in this step
    memo_t memo;
} deepening_t;

// The least workspace in which it can start. Each move of a plan takes a ply more.
size_t pots_deepening_bytes(const puzzle_t *puzzle, bool has_bound);

// For any puzzle that a glance does not settle, at the start of such a workspace. The table is
// NULL, or is full and for a puzzle that suits the bound. Only plans longer than those that are
// ruled out will be tried.
void pots_deepening_start(deepening_t *search, size_t workspace_bytes, const potfuls_t *table,
                          result_t *result);

// Call it while the result's outcome is open, but not for ever: it passes the puzzle on only when
// the plan has grown too long for the workspace.
work_t pots_deepening_step(deepening_t *search);

#endif
