// Breadth-first search in fixed memory, for small pots. docs/design.md proves its bounds.
#ifndef SEARCH_H
#define SEARCH_H

#include <stdint.h>

#include "puzzle.h"

// The range of POJ 3414. Every size in the search follows from it.
#define SEARCH_LITRES_MAX 100

// Returns the length of a shortest plan, or 0 if there is none, and points *moves at the plan,
// which lasts until the next search. All three numbers run from 1 to SEARCH_LITRES_MAX.
uint8_t search_solve(uint8_t a, uint8_t b, uint8_t target, const move_t **moves);

#endif
