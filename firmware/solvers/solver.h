// The one way to a shortest plan: start a puzzle, take steps until the outcome is known, and then
// take the plan's moves. library/Pots.c is a short example.
#ifndef SOLVER_H
#define SOLVER_H

#include "deepening.h"
#include "general_search.h"
#include "result.h"
#include "two_pot_search.h"

enum {
    SOLVER_WORKSPACE_MIN = 2, // for the arithmetic; every other method sees whether it fits
    SOLVER_WORKSPACE_MAX = FACES_BYTES_MAX,
};

// In the order in which they are tried.
typedef enum ONE_BYTE {
    METHOD_ONE_STEP, // a glance, the two-pot search and the arithmetic
    METHOD_POTFULS,
    METHOD_GENERAL_SEARCH,
    METHOD_DEEPENING,
} method_t;

// Private to solver.c. It is large, so it need not outlast the steps.
typedef struct {
    result_t *result;
    void *workspace;
    uint16_t workspace_bytes;
    method_t method;
    bool has_started;
    union {
        general_search_t general;
        deepening_t deepening;
    };
} solver_t;

// The result comes from result_for(), or was settled in this workspace for a puzzle of which only
// the goal has changed since. The workspace is aligned for any type, and a plan lasts until it is
// used again.
void pots_solver_start(solver_t *solver, result_t *result, void *workspace,
                       uint16_t workspace_bytes);

// Works for at most about 3 ms of an Uno's time. The outcome must be open.
void pots_solver_step(solver_t *solver);

// Makes the plan's next move in the puzzle's pots, counts its length down, and returns the move.
// That too may take several short steps, of which all but the last return NO_MOVE.
move_t pots_solver_take_move(result_t *result);

// Whether it is `A B C` with pots that the two-pot search takes.
bool pots_solver_is_classic(const puzzle_t *puzzle);

#endif
