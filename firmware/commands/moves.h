// The moves of a plan, one by one and as text.
#ifndef MOVES_H
#define MOVES_H

#include "../puzzle/result.h"

enum {
    MOVE_WIDTH_MAX = sizeof "POUR(1,2)" - 1,
};

// Makes the plan's next move in the pots, and returns it. After a Ctrl-C, when no further line is
// printed, it may return NO_MOVE.
move_t take_move(result_t *result);

void print_move(move_t move);

#endif
