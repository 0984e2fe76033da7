// Runs the firmware's solvers on the host, on a puzzle as the tests state it.
#ifndef SOLVING_H
#define SOLVING_H

#include "firmware/solvers/solver.h"
#include "tests/support/oracle.h"

enum {
    DIECIMILA_WORKSPACE = 576,
    UNO_WORKSPACE = 1600,
    MEGA_WORKSPACE = 7744,
    MEGABYTE = 1 << 20,
};

// The workspace comes from malloc(), so that the sanitizer sees any step outside it.
typedef struct {
    puzzle_t puzzle;
    result_t result;
    method_t method; // the last to take a step
    uint8_t *workspace;
} attempt_t;

puzzle_t puzzle_of(const problem_t *problem);

attempt_t attempt_to_solve(const problem_t *problem, size_t workspace_bytes);

// Only these methods, in litres. The goal must not hold at the start, and must fit the pots.
attempt_t attempt_with(const problem_t *problem, size_t workspace_bytes, unsigned methods);

// Puts the table of potfuls there, for the result's puzzle.
void fill_table(void *workspace, const result_t *result);

// Fails unless the attempt has that outcome, length and plan, and ends the attempt.
void attempt_check(attempt_t *attempt, const problem_t *problem, solution_t expected);

// The same, but it takes no more than that many of the moves.
void attempt_check_start(attempt_t *attempt, const problem_t *problem, solution_t expected,
                         uint64_t moves_max);

// As attempt_check() with the oracle's answer. A refusal passes too, if it rules out no plan, and
// then false is returned.
bool attempt_check_unless_refused(attempt_t attempt, const problem_t *problem);

void attempt_end(attempt_t *attempt);

// The smallest workspace in which that search answers.
size_t workspace_needed(const problem_t *problem, method_t search);

#endif
