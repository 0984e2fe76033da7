// The one way to a shortest plan: start a puzzle, take steps until the outcome is known, and then
// take the plan's moves. library/Pots.c is a short example.
#ifndef SOLVER_H
#define SOLVER_H

#include "../formulas/one_amount.h"
#include "../searches/deepening.h"
#include "../searches/general_search.h"
#include "../searches/sparse_search.h"
#include "../searches/two_pot_search.h"

enum {
    SOLVER_WORKSPACE_MIN = 2, // for the arithmetic; every other method sees whether it fits
};

// In the order in which they are tried, as pots_solver_step() shows. They are bits, since a chain
// of comparisons may be compiled to a table of jumps, which would hide the stack's bound.
typedef enum ONE_BYTE {
    METHOD_ONE_STEP = 1 << 0,
    METHOD_TABLE = 1 << 1,
    METHOD_NO_ACCOUNT = 1 << 2,
    METHOD_ONE_AMOUNT = 1 << 3,
    METHOD_BOUNDED_DEEPENING = 1 << 4,
    METHOD_SPARSE_SEARCH = 1 << 5,
    METHOD_GENERAL_SEARCH = 1 << 6,
    METHOD_PLAIN_DEEPENING = 1 << 7,
} method_t;

// Private to solver.c. It is large, so it need not outlast the steps.
typedef struct {
    result_t *result;
    uint8_t *workspace;
    size_t workspace_bytes;
    method_t method;
    bool has_started;
    uint32_t effort; // that both tries of deepening have taken
    union {
        uint8_t pot; // whose accounts come next
        one_amount_t *one_amount;
        deepening_t *deepening;
        sparse_search_t sparse;
        struct {
            general_search_t general;
            uint32_t search_work; // that it has done
        };
    };
} solver_t;

// The result comes from result_for(), or was settled in this workspace for a puzzle of which only
// the goal has changed since. The workspace is aligned for any type, and a plan lasts until it is
// used again.
void pots_solver_start(solver_t *solver, result_t *result, void *workspace, size_t workspace_bytes);

// Works for at most 4 ms of an Uno's time. The outcome must be open.
void pots_solver_step(solver_t *solver);

// Returns the plan's next move and counts its length down. The caller makes the move in the puzzle
// before it asks again. This too may take several steps, of which all but the last return NO_MOVE.
move_t pots_solver_next_move(result_t *result);

// Whether it is `A B C` with pots that the two-pot search takes.
bool pots_solver_is_classic(const puzzle_t *puzzle);

#endif
