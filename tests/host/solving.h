// Runs the firmware's solvers on the host, on a puzzle as the tests state it.
#ifndef SOLVING_H
#define SOLVING_H

#include "firmware/solvers/solver.h"
#include "tests/support/oracle.h"

enum {
    DIECIMILA_WORKSPACE = 608,
    UNO_WORKSPACE = 1600,
    MEGA_WORKSPACE = 7744,
    MEGABYTE = 1 << 20,
    PC_WORKSPACE = 256 << 20,
    UNO_SECOND = 16000000,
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

// One search on its own, to its end, if it can start. Deepening ends after UNO_SECOND of work.
typedef void (*search_t)(uint8_t *workspace, size_t bytes, result_t *result);

void search_generally(uint8_t *workspace, size_t bytes, result_t *result);
void search_sparsely(uint8_t *workspace, size_t bytes, result_t *result);
void deepen_plainly(uint8_t *workspace, size_t bytes, result_t *result);
void deepen_with_any_bound(uint8_t *workspace, size_t bytes, result_t *result);

// Only that search, in litres. The goal must not hold at the start, and must fit the pots.
attempt_t attempt_with(const problem_t *problem, size_t workspace_bytes, search_t search);

// Puts the table of potfuls there, for the result's puzzle.
void fill_table(void *workspace, const result_t *result);

// Fails unless the attempt has that outcome, length and plan, and ends the attempt.
void attempt_check(attempt_t *attempt, const problem_t *problem, solution_t expected);

// The same, but it takes no more than that many of the moves.
void attempt_check_start(attempt_t *attempt, const problem_t *problem, solution_t expected,
                         uint64_t moves_max);

// For a puzzle with a tap that is beyond the oracle: fails unless its plan leads to the goal.
void attempt_replay(attempt_t *attempt, const problem_t *problem);

// As attempt_check() with the oracle's answer. A refusal passes too, if it rules out no plan, and
// then false is returned.
bool attempt_check_unless_refused(attempt_t attempt, const problem_t *problem);

void attempt_end(attempt_t *attempt);

// The smallest workspace in which that search answers.
size_t workspace_needed(const problem_t *problem, search_t search);

#endif
