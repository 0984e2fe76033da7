// The solver for pots of any size. A shortest plan moves water one way only, from a source pot
// to a sink, so arithmetic gives its length and the pots give its next move (docs/design.md).
#ifndef ONE_WAY_H
#define ONE_WAY_H

#include <stdint.h>

#include "puzzle.h"

// Returns the length of a shortest plan, or 0 if there is none, and sets *source to the pot that
// it fills. The target runs from 1 to the larger capacity.
uint32_t one_way_solve(const puzzle_t *puzzle, uint8_t *source);

move_t one_way_next_move(const puzzle_t *puzzle, const uint32_t litres[2], uint8_t source);

#endif
