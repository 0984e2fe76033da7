// The console's commands. The parser, the main loop and the help each take their columns from here.
#ifndef COMMAND_TABLE_H
#define COMMAND_TABLE_H

#include "../../hal/compiler.h"
#include "../extras.h"

// What a command's reply works on.
typedef enum ONE_BYTE {
    TAKES_NOTHING,
    TAKES_PUZZLE, // after its word, in `request`
    TAKES_ANSWER, // to such a puzzle, in `result`
} takes_t;

// A row has a name, the word in lower case, what it takes, the reply as main.c calls it, and a line
// for the help.
// clang-format off
#define COMMAND_TABLE(ROW) \
    ROW(COUNT, "count", TAKES_ANSWER, print_count(&result), \
        "count A B C  only the number of moves, for either form\n") \
    ROW(SHOW, "show", TAKES_ANSWER, show(&result, request->is_abc), \
        "show A B C   the moves with the water, or why there are none\n") \
    ROW(TRACE, "trace", TAKES_PUZZLE, print_trace(request), \
        EXTRA_TEXT("trace A B C  the search at work, byte by byte; try trace 3 5 4\n")) \
    ROW(INFO, "info", TAKES_NOTHING, print_info(), "info         version and board\n") \
    ROW(CRC, "crc", TAKES_NOTHING, print_number_line(last_reply_crc), \
        "crc          CRC-16/XMODEM of the last reply\n") \
    ROW(HELP, "help", TAKES_NOTHING, print_help(), "help or ?    this text\n") \
    ROW(QUESTION_MARK, "?", TAKES_NOTHING, print_help(), "")
// clang-format on

#endif
