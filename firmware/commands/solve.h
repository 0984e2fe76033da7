// The reply to a line that states a puzzle.
#ifndef SOLVE_H
#define SOLVE_H

#include "../../hal/hal.h"
#include "request.h"

enum {
    // The input buffer, the worst stack, and 32 bytes to spare. `make size` proves that it does.
    SRAM_RESERVED_BYTES = 448,
    // The searches get all the rest.
    WORKSPACE_BYTES = HAL_SRAM_BYTES - SRAM_RESERVED_BYTES,
};

void solve_and_print(request_t *request);

#endif
