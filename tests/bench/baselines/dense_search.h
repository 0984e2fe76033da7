// Baseline for the host, and the fastest simple one: breadth-first search with a bit for each cell
// of the whole grid. A state is one integer, with a digit for each pot.
#ifndef DENSE_SEARCH_H
#define DENSE_SEARCH_H

#include "tests/support/problem.h"

// The problem has a tap, names every pot, and has fewer than 2^32 cells. Returns the number of
// moves in a shortest plan, or -1 if there is none.
int64_t dense_search(const problem_t *problem);

#endif
