#include "show.h"

#include "../extras.h"
#include "../terminal/print.h"
#include "chart.h"

static void print_rules_and_start(const puzzle_t *puzzle)
{
    print_text(FLASH_TEXT("rules: "));
    if (puzzle->rules == RULES_TAP_AND_DRAIN) {
        print_line(FLASH_TEXT("a tap and a drain"));
    } else if (puzzle->rules == RULES_NO_TAP) {
        print_line(FLASH_TEXT("no tap, but a drain"));
    } else {
        print_line(FLASH_TEXT("pour only"));
    }
    print_text(FLASH_TEXT("start:"));
    FOR_EACH_POT (pot, puzzle) {
        print_char(' ');
        print_number(pot->level);
    }
    print_line_end();
}

static void print_reason(const result_t *result, bool is_abc)
{
    const reason_t reason = result->reason;

    print_text(FLASH_TEXT("impossible: "));
    if (reason == REASON_DOES_NOT_FIT) {
        print_number(result->amount);
        print_line(is_abc ? FLASH_TEXT(" litres fit neither pot")
                          : FLASH_TEXT(" litres do not fit"));
    } else if (reason == REASON_NOT_A_MULTIPLE) {
        print_number(result->amount);
        print_text(FLASH_TEXT(" is not a multiple of "));
        print_number(result->unit);
        print_text(FLASH_TEXT(", the gcd of "));
        print_line(is_abc ? FLASH_TEXT("the two pots") : FLASH_TEXT("pots and start"));
    } else if (!LEAVE_OUT_EXTRAS && reason == REASON_NO_ACCOUNT) {
        print_line(
            FLASH_TEXT("the amount is no sum of starting levels, give or take whole potfuls"));
    } else if (reason == REASON_NONE_EMPTY_OR_FULL) {
        print_line(FLASH_TEXT("every move leaves a pot empty or full"));
    } else if (reason == REASON_TOO_LITTLE_WATER) {
        print_line(FLASH_TEXT("the goal needs more water than there is"));
    } else if (reason == REASON_TOO_MUCH_WATER) {
        print_line(FLASH_TEXT("the goal has no room for all the water"));
    } else {
        print_line(FLASH_TEXT("every state that can be reached was tried"));
    }
}

void show(result_t *result, bool is_abc)
{
    if (!is_abc) {
        print_rules_and_start(result->puzzle);
    }
    if (result->outcome == OUTCOME_IMPOSSIBLE) {
        print_reason(result, is_abc);
    } else if (result->length != 0) {
        print_chart(result);
    } else {
        print_line(FLASH_TEXT("no moves: the goal holds at the start"));
    }
}
