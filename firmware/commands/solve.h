// The reply to a line that states a puzzle.
#ifndef SOLVE_H
#define SOLVE_H

#include "../parser/request.h"
#include "../solvers/result.h"

// The result is as pots_solver_start() wants it. After a Ctrl-C its outcome may stay open.
void solve(result_t *result);

// The line of a plan's length, or `impossible`.
void print_count(const result_t *result);

void solve_and_print(request_t *request);

#endif
