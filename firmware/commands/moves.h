// A move as text.
#ifndef MOVES_H
#define MOVES_H

#include "../puzzle/puzzle.h"

enum {
    MOVE_WIDTH_MAX = sizeof "POUR(1,2)" - 1,
};

void print_move(move_t move);

#endif
