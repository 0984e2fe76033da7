#include "reply.h"

#include "../puzzle/plan.h"
#include "../terminal/input.h"
#include "../terminal/print.h"
#include "../version.h"
#include "show.h"

// Each line of the text ends in '\n'.
static void print_lines(const FLASH char *text)
{
    while (*text != '\0' && !input_cancelled()) {
        for (; *text != '\n'; text++) {
            print_char(*text);
        }
        print_line_end();
        text++;
    }
}

static void print_limits(void)
{
    print_lines(FLASH_TEXT("limits: A and B from 1, C from 0, all up to " LITRES_MAX_TEXT
                           "; " LINE_LENGTH_MAX_TEXT " characters a line\n"));
}

static void print_help(void)
{
    print_lines(
        FLASH_TEXT("A B C        fewest moves to get C litres with pots of A and B; try 3 5 4\n"
                   "count A B C  only the number of moves\n"
                   "show A B C   the moves, with the water in both pots\n"
                   "info         version and board\n"
                   "help or ?    this text\n"
                   "Ctrl-C stops a reply, Ctrl-U erases the line\n"));
    print_limits();
}

static void print_info(void)
{
    print_text(FLASH_TEXT("version " POTS_VERSION ", "));
    print_line(hal_board_text);
    print_limits();
}

static void answer(const puzzle_t *puzzle, command_t command)
{
    plan_t plan;
    const bool possible = plan_find(&plan, puzzle);

    if (command == COMMAND_SHOW) {
        if (possible) {
            show_plan(&plan, puzzle);
        } else {
            show_why_impossible(puzzle);
        }
        return;
    }
    if (!possible) {
        print_line(FLASH_TEXT("impossible"));
        return;
    }
    print_number(plan.moves_left);
    print_line_end();
    while (command == COMMAND_PLAN && plan.moves_left != 0 && !input_cancelled()) {
        print_move(plan_take_move(&plan));
        print_line_end();
    }
}

NOINLINE void reply_to(const request_t *request)
{
    switch (request->command) {
    case COMMAND_NONE:
        break;
    case COMMAND_HELP:
        print_help();
        break;
    case COMMAND_INFO:
        print_info();
        break;
    case COMMAND_PLAN:
    case COMMAND_COUNT:
    case COMMAND_SHOW:
        answer(&request->puzzle, request->command);
        break;
    }
}
