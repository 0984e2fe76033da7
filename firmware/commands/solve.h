// The reply to a line that states a puzzle.
#ifndef SOLVE_H
#define SOLVE_H

#include "../../hal/hal.h"
#include "../puzzle/result.h"
#include "request.h"

enum {
    // The input buffer, the worst stack, and 32 bytes to spare. `make size` proves that it does.
    SRAM_RESERVED_BYTES = 448,
    // The searches get all the rest.
    WORKSPACE_BYTES = HAL_SRAM_BYTES - SRAM_RESERVED_BYTES,
};

// After a Ctrl-C the outcome may stay open. Otherwise the pots are left as they were.
void solve(puzzle_t *puzzle, result_t *result);

// The line of a plan's length, or `impossible`.
void print_count(const result_t *result);

void solve_and_print(request_t *request);

#endif
