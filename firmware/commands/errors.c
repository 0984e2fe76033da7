#include "errors.h"

#include "../extras.h"
#include "../solvers/solver.h"
#include "../terminal/line.h"
#include "../terminal/print.h"
#include "error_words.h"

enum {
    QUOTED_WORD_MAX = 16, // which keeps its error within 80 columns
};

#define WORDS FLASH_INITIALISER

static const FLASH char *const FLASH messages[STATUS_COUNT] = {
    [STATUS_INPUT_LOST] = WORDS("input was lost; send it again, one line at each prompt"),
    [STATUS_LINE_TOO_LONG] = WORDS("the line is longer than " LINE_LENGTH_MAX_TEXT " characters"),
    [STATUS_NOT_ASCII] = WORDS("a character, shown as ?, is not ASCII"),
    [STATUS_UNKNOWN_COMMAND] = WORDS("unknown command; type A B C, or help"),
    [STATUS_TEXT_AFTER_COMMAND] = WORDS("this command takes nothing after it"),
    [STATUS_TEXT_AFTER_ABC] =
        WORDS("extra text after the three numbers; for more pots, type as in 8 5 3 to 4"),
    [STATUS_UNKNOWN_WORD] = WORDS("'; try from, to, total, no tap or pour only"),
    [STATUS_NO_GOAL] = WORDS("no goal; write it after to, as in 3 5 to 4 no tap or 3 5 to all"),
    [STATUS_PART_TWICE] = WORDS("a part is given twice: from, to, or the rules"),
    [STATUS_POT_COUNT] = WORDS("a puzzle has two, three or four pots"),
    [STATUS_LEVEL_COUNT] = WORDS("from needs one level for each pot"),
    [STATUS_GOAL_COUNT] = WORDS("the goal is C, total C, or one entry for each pot"),
    [STATUS_GOAL_TOO_SHORT] = WORDS("name each pot, with _ for any: to"),
    [STATUS_ALL_NOT_HERE] = LEAVE_OUT_EXTRAS
                                ? WORDS("this chip has no flash for all")
                                : WORDS("all may stand once, and not with show or trace"),
    [STATUS_TRACE_NOT_HERE] =
        LEAVE_OUT_EXTRAS
            ? WORDS("this chip has no flash for trace")
            : WORDS("trace takes only A B C, with pots up to " STRINGIFY(TWO_POT_LITRES_MAX)),
    [STATUS_GOAL_AMBIGUOUS] =
        WORDS("the goal is ambiguous; write 1,000 or 1 000 as 1000, or as 1 0"),
    [STATUS_MIXED_SEPARATORS] = WORDS("mixed separators; use one kind, and none inside a number"),
    [STATUS_SEPARATOR_AT_END] = WORDS("a list ends in a separator"),
    [STATUS_ABC_MISSING] = WORDS(" is missing; type three numbers, A B C"),
    [STATUS_NUMBER_MISSING] = WORDS(" is missing"),
    [STATUS_NUMBER_HAS_SIGN] = WORDS(" has a sign; use digits only"),
    [STATUS_NUMBER_HAS_POINT] = WORDS(" has a decimal point; use whole numbers"),
    [STATUS_NUMBER_HAS_TEXT] = WORDS(" has a letter or symbol; use digits only"),
    [STATUS_SIZE_OUT_OF_RANGE] = WORDS(" must be from 1 to " STRINGIFY(LITRES_MAX)),
    [STATUS_GOAL_OUT_OF_RANGE] = WORDS(" must be from 0 to " STRINGIFY(LITRES_MAX)),
    [STATUS_LEVEL_ABOVE_SIZE] = WORDS(" is above its size"),
};

static void print_culprit(culprit_t culprit)
{
    if (culprit.list == LIST_ABC) {
        print_char((char)('A' + culprit.position - 1));
    } else if (culprit.list == LIST_GOAL) {
        print_text(FLASH_TEXT("the goal"));
    } else {
        print_text(FLASH_TEXT("pot "));
        print_digit(culprit.position);
        print_text(culprit.list == LIST_SIZES ? FLASH_TEXT("'s size") : FLASH_TEXT("'s level"));
    }
}

static void print_unknown_word(const uint8_t *word)
{
    print_text(FLASH_TEXT("unknown word '"));
    for (uint8_t left = QUOTED_WORD_MAX; left != 0 && *word > ' '; left--) {
        print_char((char)*word++);
    }
}

static void print_goal(const request_t *request)
{
    const pot_t *pot = FIRST_POT(&request->puzzle);

    for (uint8_t position = 1; position <= request->puzzle.pots; position++, pot++) {
        print_char(' ');
        if (!LEAVE_OUT_EXTRAS && position == request->position_of_all) {
            print_text(FLASH_TEXT("all"));
        } else if (pot->goal == ANY_LEVEL) {
            print_char('_');
        } else {
            print_number(pot->goal);
        }
    }
}

static void start_error(void)
{
    print_text(FLASH_TEXT(WORDS_ERROR));
}

void errors_report_line(status_t status, const request_t *request)
{
    start_error();
    if (status >= STATUS_FIRST_WITH_CULPRIT) {
        print_culprit(request->culprit);
    } else if (status == STATUS_UNKNOWN_WORD) {
        print_unknown_word(request->unknown_word);
    }
    print_text(messages[status]);
    if (status == STATUS_GOAL_TOO_SHORT) {
        print_goal(request);
    }
    print_line_end();
}

static void print_search_limit(reason_t reason)
{
    print_text(FLASH_TEXT("a full search "));
    print_text(reason == REASON_OUT_OF_MEMORY
                   ? FLASH_TEXT(WORDS_MEMORY)
                   : FLASH_TEXT("takes no pot above " STRINGIFY(GENERAL_UNITS_MAX)));
}

void errors_report_search(const result_t *refusal)
{
    start_error();
    if (LEAVE_OUT_EXTRAS) {
        print_search_limit(refusal->reason);
        print_text(FLASH_TEXT("; this chip has no flash for others"));
    } else {
        print_text(FLASH_TEXT(WORDS_RULED_OUT));
        print_number(refusal->moves_ruled_out);
        print_text(FLASH_TEXT(" moves; "));
        print_search_limit(refusal->reason);
    }
    print_line_end();
}

void errors_report_unknown_amounts(reason_t reason)
{
    start_error();
    print_text(FLASH_TEXT("the hardest amount is unknown; "));
    print_search_limit(reason);
    print_line_end();
}
