// Baseline for the host, and the fastest simple one: breadth-first search with a bit for each cell
// of the whole grid. A state is one integer, with a digit for each pot.
#ifndef DENSE_SEARCH_H
#define DENSE_SEARCH_H

#include "tests/support/problem.h"

// The grid has fewer than 2^32 cells; with `pour only`, pot 1 does not count to that. A search that
// stops at the goal needs one that names every pot, and returns the number of moves in a shortest
// plan. It returns -1 once it has seen every state.
int64_t dense_search(const problem_t *problem, bool stops_at_goal);

#endif
