// A shortest plan, whichever solver found it: its length, then move after move.
#ifndef PLAN_H
#define PLAN_H

#include <stdbool.h>
#include <stdint.h>

#include "puzzle.h"

typedef struct {
    uint32_t moves_left;
    uint32_t litres[2]; // after the moves taken so far

    // The rest is private to plan.c.
    const puzzle_t *puzzle;
    const move_t *stored_moves; // from the search; NULL for a one-way plan
    uint8_t source;             // of a one-way plan
} plan_t;

// Returns false if the puzzle is impossible. The plan refers to the puzzle, and only one plan
// can be in use at a time.
bool plan_find(plan_t *plan, const puzzle_t *puzzle);

// Makes the next move and returns it. There must be one left.
move_t plan_take_move(plan_t *plan);

#endif
