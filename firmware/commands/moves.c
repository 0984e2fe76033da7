#include "moves.h"

#include "../terminal/print.h"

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
