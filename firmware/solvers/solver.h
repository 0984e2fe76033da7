// The one way to a shortest plan: start a puzzle, take steps until the outcome is known, and then
// take the plan's moves. library/Pots.c is a short example.
#ifndef SOLVER_H
#define SOLVER_H

#include "../formulas/no_account.h"
#include "../formulas/one_amount.h"
#include "../searches/deepening.h"
#include "../searches/general_search.h"
#include "../searches/sparse_search.h"
#include "allowance.h"

// The least workspace. A table of potfuls needs one more byte for each litre in the pots.
#define SOLVER_WORKSPACE_MIN (sizeof(potfuls_t) + _Alignof(deepening_t) + sizeof(one_amount_t))

// A method, or a set of them. These are by the alphabet: next_method() in solver.c has their order.
typedef uint16_t method_t;

enum {
    METHOD_NONE = 0,
    METHOD_ARITHMETIC = 1 << 0,
    METHOD_BOUNDED_DEEPENING = 1 << 1,
    METHOD_GENERAL_SEARCH = 1 << 2,
    METHOD_GLANCE = 1 << 3,
    METHOD_NO_ACCOUNT = 1 << 4,
    METHOD_ONE_AMOUNT = 1 << 5,
    METHOD_PLAIN_DEEPENING = 1 << 6,
    METHOD_SPARSE_SEARCH = 1 << 7,
    METHOD_TABLE = 1 << 8,
    METHOD_TWO_POT_SEARCH = 1 << 9,
    ALL_METHODS = (1 << 10) - 1,
};

// What the solver knows of the workspace's contents, which may serve for another goal.
typedef struct {
    size_t table_bytes; // of a full table of potfuls at its start; 0 if there is none
} notes_t;

#define NO_NOTES ((notes_t){0})

// Private to solvers/, but for the first two fields. It need not outlast the steps. Each method
// keeps its own state in the workspace.
typedef struct {
    method_t method; // that has the puzzle, or has settled it; between two, METHOD_NONE
    notes_t notes;
    method_t untried;
    result_t *result;
    void *workspace;
    size_t workspace_bytes;
    allowance_t allowance;
} solver_t;

// The result has its puzzle. The workspace is aligned for any type, and a plan lasts until it is
// used again. The notes are NO_NOTES, or those that the last solver in this workspace ended with,
// if only the puzzle's goal has changed since.
void pots_solver_start(solver_t *solver, result_t *result, void *workspace, size_t workspace_bytes,
                       notes_t notes);

// Works for at most 4 ms of an Uno's time. The outcome must be open. Returns the work, which only
// the searches count.
work_t pots_solver_step(solver_t *solver);

// Returns the plan's next move and counts its length down. The caller makes the move in the puzzle
// before it asks again. This too may take several steps, of which all but the last return NO_MOVE.
move_t pots_solver_next_move(result_t *result);

#endif
