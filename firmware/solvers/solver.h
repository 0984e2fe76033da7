// The one way to a shortest plan: start a puzzle, take steps until the outcome is known, and then
// take the plan's moves. library/Pots.c is a short example.
#ifndef SOLVER_H
#define SOLVER_H

#include "../formulas/one_amount.h"
#include "../searches/deepening.h"
#include "../searches/general_search.h"
#include "../searches/sparse_search.h"

// The least workspace. A table of potfuls needs one more byte for each litre in the pots.
#define SOLVER_WORKSPACE_MIN (sizeof(potfuls_t) + _Alignof(deepening_t) + sizeof(one_amount_t))

// In the order of their turns, which start_method() explains. They are bits, since a chain of
// comparisons may be compiled to a table of jumps, which would hide the stack's bound.
typedef enum ONE_BYTE {
    METHOD_ONE_STEP = 1 << 0,
    METHOD_TABLE = 1 << 1,
    METHOD_NO_ACCOUNT = 1 << 2,
    METHOD_ONE_AMOUNT = 1 << 3,
    METHOD_BOUNDED_DEEPENING = 1 << 4,
    METHOD_SPARSE_SEARCH = 1 << 5,
    METHOD_GENERAL_SEARCH = 1 << 6,
    METHOD_PLAIN_DEEPENING = 1 << 7,
    METHOD_NONE = 0, // after the last
} method_t;

// What the solver knows of the workspace's contents, which may serve for another goal.
typedef struct {
    size_t table_bytes; // of a full table of potfuls at its start; 0 if there is none
} notes_t;

#define NO_NOTES ((notes_t){0})

// Private to solver.c, but for the first two fields. It is large, so it need not outlast the steps.
typedef struct {
    method_t method; // whose turn it is, or that has settled the outcome
    notes_t notes;
    bool has_started;
    result_t *result;
    void *workspace;
    size_t workspace_bytes;
    wide_t allowance;      // what is left of it
    wide_t left_to_deepen; // what was left before the breadth-first searches added their part
    union {
        uint8_t pot; // whose accounts come next
        sparse_search_t sparse;
        general_search_t general;
    };
} solver_t;

// The result has its puzzle. The workspace is aligned for any type, and a plan lasts until it is
// used again. The notes are NO_NOTES, or those that the last solver in this workspace ended with,
// if only the puzzle's goal has changed since.
void pots_solver_start(solver_t *solver, result_t *result, void *workspace, size_t workspace_bytes,
                       notes_t notes);

// Works for at most 4 ms of an Uno's time. The outcome must be open.
void pots_solver_step(solver_t *solver);

// Returns the plan's next move and counts its length down. The caller makes the move in the puzzle
// before it asks again. This too may take several steps, of which all but the last return NO_MOVE.
move_t pots_solver_next_move(result_t *result);

#endif
