// Solves a puzzle while the console stays awake, and prints the plain answers.
#ifndef SOLVE_H
#define SOLVE_H

#include "../solvers/race.h"

// The result and the notes are as pots_solver_start() wants them. Returns the notes for another
// goal. After a Ctrl-C the outcome may stay open.
notes_t solve(result_t *result, notes_t notes);

// The same for a row of `all`, in the race that was started for that result.
void solve_in_race(race_t *race, const result_t *result);

// The line of a plan's length, or `impossible`.
void print_count(const result_t *result);

// That line, and then the moves.
void print_plan(result_t *result);

#endif
