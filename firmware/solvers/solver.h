// The one way to a shortest plan: start a puzzle, take steps until the outcome is known, and then
// take the plan's moves. docs/code.md has an example.
#ifndef SOLVER_H
#define SOLVER_H

#include "deepening.h"
#include "general_search.h"
#include "result.h"
#include "two_pot_search.h"

enum {
    SOLVER_WORKSPACE_MIN = TWO_POT_WORKSPACE_BYTES,
    SOLVER_WORKSPACE_MAX = FACES_BYTES_MAX,
};

// Whether it is `A B C` with pots that the two-pot search takes.
bool pots_solver_is_classic(const puzzle_t *puzzle);

// Settles a puzzle that needs no steps, and otherwise leaves its outcome open. The workspace is
// aligned for a uint32_t, and a plan lasts until it is used again.
void pots_solver_start(puzzle_t *puzzle, void *workspace, result_t *result);

// The methods that take steps, in the order in which they are tried.
typedef enum ONE_BYTE {
    METHOD_POTFULS,
    METHOD_GENERAL_SEARCH,
    METHOD_DEEPENING,
} method_t;

// For the steps. It is large, so it need not exist before or after them.
typedef struct {
    puzzle_t *puzzle; // its pots serve as scratch while the outcome is open
    void *workspace;
    uint16_t workspace_bytes;
    result_t *result;

    // The rest starts as zero, and is private to solver.c.
    method_t method;
    bool has_started;
    union {
        general_search_t general;
        deepening_t deepening;
    };
} solver_t;

// Works for at most about 3 ms of an Uno's time. The outcome must be open.
void pots_solver_step(solver_t *solver);

// Makes the plan's next move in the puzzle's pots, counts its length down, and returns the move.
// That too may take several short steps, of which all but the last return NO_MOVE.
move_t pots_solver_take_move(puzzle_t *puzzle, result_t *result);

#endif
