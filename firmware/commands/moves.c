#include "moves.h"

#include "../solvers/solver.h"
#include "../terminal/input.h"
#include "../terminal/print.h"

move_t take_move(result_t *result)
{
    move_t move = NO_MOVE;

    // Only the table of potfuls takes several steps for a move.
    do {
        hal_watchdog_feed();
        hal_poll();
        move = pots_solver_next_move(result);
    } while (!LEAVE_OUT_EXTRAS && move == NO_MOVE && !input_cancelled());
    pots_make_move(result->puzzle, move);
    return move;
}

void print_move(move_t move)
{
    const uint8_t source = MOVE_SOURCE(move);
    const uint8_t sink = MOVE_SINK(move);

    if (source == OUTSIDE) {
        print_text(FLASH_TEXT("FILL("));
        print_digit(sink);
    } else if (sink == OUTSIDE) {
        print_text(FLASH_TEXT("DROP("));
        print_digit(source);
    } else {
        print_text(FLASH_TEXT("POUR("));
        print_digit(source);
        print_char(',');
        print_digit(sink);
    }
    print_char(')');
}
