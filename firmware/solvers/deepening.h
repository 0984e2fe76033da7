// Iterative deepening: every plan of one move, then of two, and so on. It remembers no states, so
// it takes pots of any size, but it finds only short plans. docs/solvers.md explains it.
#ifndef DEEPENING_H
#define DEEPENING_H

#include "choices.h"
#include "result.h"

enum {
    // What the smallest workspace holds. Only searches with few choices get that far.
    DEEPENING_MOVES_MAX = 32,
    // In trials enough for 8 moves with three pots and 6 with four, without `from`. It counts the
    // moves tried and the plies entered, and not time, so that all boards answer alike.
    DEEPENING_EFFORT = 27000,
};

// A place in the plan that is being tried.
typedef struct {
    choices_t choices;
    pot_set_t untouched; // by any earlier move
    move_t move;         // the current choice
    uint32_t poured;     // by that move, to undo it
} ply_t;

// Both are private to deepening.c.
typedef struct {
    ply_t plies[DEEPENING_MOVES_MAX];
    move_t plan[DEEPENING_MOVES_MAX];
} deepening_workspace_t;

typedef struct {
    puzzle_t *puzzle;
    result_t *result;
    deepening_workspace_t *workspace;
    ply_t *ply;
    uint8_t moves_left; // after the ply's own
    bool cut_a_plan;    // so there may be longer ones
    int16_t effort_left;
} deepening_t;

// The goal does not hold at the start. If this gives up, it leaves the result's reason as it was.
void pots_deepening_start(deepening_t *search, puzzle_t *puzzle, deepening_workspace_t *workspace,
                          result_t *result);

// Call it for as long as the result's outcome is open. The pots serve as scratch until then.
void pots_deepening_step(deepening_t *search);

#endif
