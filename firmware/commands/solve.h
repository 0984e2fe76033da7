// Solves a puzzle while the console stays awake, and prints the plain answers.
#ifndef SOLVE_H
#define SOLVE_H

#include "../puzzle/result.h"

// The result is as pots_solver_start() wants it. After a Ctrl-C its outcome may stay open.
void solve(result_t *result);

// The line of a plan's length, or `impossible`.
void print_count(const result_t *result);

// That line, and then the moves.
void print_plan(result_t *result);

#endif
