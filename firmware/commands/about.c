#include "about.h"

#include "../parser/request.h"
#include "../terminal/line.h"
#include "../terminal/print.h"
#include "../version.h"

// It is all one line as far as the printer knows, so no Ctrl-C can hide a restart.
void print_banner(void)
{
    print_char('\r');
    print_char('\n');
    print_line(FLASH_TEXT("pots " POTS_VERSION ": type A B C, such as 3 5 4, or help"));
}

static void print_limits(void)
{
    print_text(FLASH_TEXT("limits: sizes from 1, amounts from 0, all up to " STRINGIFY(
        LITRES_MAX) "; " LINE_LENGTH_MAX_TEXT " characters a line\n"));
}

#define HELP_LINE(name, word, takes, reply, help) help

NOINLINE void print_help(void)
{
    // clang-format off
    static const FLASH char help[] =
        "A B C        fewest moves to get C litres in either of two pots, A and B,\n"
        "             with a tap and a drain; try 3 5 4\n"
        "SIZES [from LEVELS] to GOAL [no tap | pour only]\n"
        "             2 to " STRINGIFY(POTS_MAX) " pots; GOAL is C in any pot, total C,"
                      " or each pot's litres\n"
        "             with _ for any; try 8 5 3 to 4 4 0 pour only\n"
        EXTRA_TEXT("A B to all   the number of moves for every amount; try 3 5 to all\n")
        COMMAND_TABLE(HELP_LINE)
        "Ctrl-C stops a reply, Ctrl-U erases the line\n";
    // clang-format on

    print_text(help);
    print_limits();
}

void print_info(void)
{
    print_text(FLASH_TEXT("version " POTS_VERSION ", "));
    print_line(hal_board_text);
    print_limits();
    print_number((uint32_t)hal_workspace_bytes());
    print_line(FLASH_TEXT(" bytes of search memory"));
}
