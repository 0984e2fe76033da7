#include "errors.h"

#include "../puzzle/general_search.h"
#include "../terminal/line.h"
#include "../terminal/print.h"

typedef struct {
    bool names_culprit;
    const FLASH char *words;
} message_t;

// clang-format off
#define ABOUT_LINE(words)   {false, FLASH_INITIALISER(words)}
#define ABOUT_NUMBER(words) {true, FLASH_INITIALISER(words)}
// clang-format on

static const FLASH message_t messages[STATUS_COUNT] = {
    [STATUS_INPUT_LOST] = ABOUT_LINE("input was lost; send it again, one line at each prompt"),
    [STATUS_LINE_TOO_LONG] =
        ABOUT_LINE("the line is longer than " LINE_LENGTH_MAX_TEXT " characters"),
    [STATUS_NOT_ASCII] = ABOUT_LINE("a character, shown as ?, is not ASCII"),
    [STATUS_UNKNOWN_COMMAND] = ABOUT_LINE("unknown command; type A B C, or help"),
    [STATUS_TEXT_AFTER_COMMAND] = ABOUT_LINE("this command takes nothing after it"),
    [STATUS_TEXT_AFTER_ABC] =
        ABOUT_LINE("extra text after the three numbers; for more pots, type as in 8 5 3 to 4"),
    [STATUS_UNKNOWN_WORD] = ABOUT_LINE("unknown word here; type " PUZZLE_FORM),
    [STATUS_NO_GOAL] = ABOUT_LINE("no goal; type " PUZZLE_FORM),
    [STATUS_PART_TWICE] = ABOUT_LINE("a part is given twice: from, to, or the rules"),
    [STATUS_POT_COUNT] = ABOUT_LINE("a puzzle has two, three or four pots"),
    [STATUS_LEVEL_COUNT] = ABOUT_LINE("from needs one level for each pot"),
    [STATUS_GOAL_COUNT] = ABOUT_LINE("the goal is C, total C, or one entry for each pot"),
    [STATUS_GOAL_TOO_SHORT] = ABOUT_LINE("name each pot, with _ for any: to"),
    [STATUS_ALL_NOT_HERE] = {false,
                             HAL_FLASH_IS_SMALL
                                 ? FLASH_INITIALISER("this chip has no flash for all")
                                 : FLASH_INITIALISER("all may stand once, and not with show")},
    [STATUS_GOAL_AMBIGUOUS] = ABOUT_LINE("the goal is ambiguous; write 1,000 as 1000, or as 1 0"),
    [STATUS_MIXED_SEPARATORS] =
        ABOUT_LINE("mixed separators; use one kind, and none inside a number"),
    [STATUS_SEPARATOR_AT_END] = ABOUT_LINE("a list ends in a separator"),
    [STATUS_ABC_MISSING] = ABOUT_NUMBER(" is missing; type three numbers, A B C"),
    [STATUS_NUMBER_MISSING] = ABOUT_NUMBER(" is missing"),
    [STATUS_NUMBER_HAS_SIGN] = ABOUT_NUMBER(" has a sign; use digits only"),
    [STATUS_NUMBER_HAS_POINT] = ABOUT_NUMBER(" has a decimal point; use whole numbers"),
    [STATUS_NUMBER_HAS_TEXT] = ABOUT_NUMBER(" has a letter or symbol; use digits only"),
    [STATUS_SIZE_OUT_OF_RANGE] = ABOUT_NUMBER(" must be from 1 to " STRINGIFY(LITRES_MAX)),
    [STATUS_GOAL_OUT_OF_RANGE] = ABOUT_NUMBER(" must be from 0 to " STRINGIFY(LITRES_MAX)),
    [STATUS_LEVEL_ABOVE_SIZE] = ABOUT_NUMBER(" is above its size"),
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

// The goal's entries, and a _ for each that it lacks.
static void print_completed_goal(const request_t *request)
{
    const pot_t *pot = FIRST_POT(&request->puzzle);

    for (uint8_t position = 1; position <= request->puzzle.pots; position++, pot++) {
        print_char(' ');
        if (!HAL_FLASH_IS_SMALL && position == request->position_of_all) {
            print_text(FLASH_TEXT("all"));
        } else if (position > request->culprit.position || pot->goal == ANY_LEVEL) {
            print_char('_');
        } else {
            print_number(pot->goal);
        }
    }
}

static void start_error(void)
{
    print_text(FLASH_TEXT("error: "));
}

void errors_report_line(status_t status, const request_t *request)
{
    start_error();
    if (messages[status].names_culprit) {
        print_culprit(request->culprit);
    }
    print_text(messages[status].words);
    if (status == STATUS_GOAL_TOO_SHORT) {
        print_completed_goal(request);
    }
    print_line_end();
}

static void print_search_limit(outcome_t refusal)
{
    print_text(FLASH_TEXT("; a full search "));
    print_line(refusal == OUTCOME_OUT_OF_MEMORY
                   ? FLASH_TEXT("needs more memory")
                   : FLASH_TEXT("takes no pot above " STRINGIFY(GENERAL_UNITS_MAX)));
}

void errors_report_search(const result_t *refusal)
{
    start_error();
    if (HAL_FLASH_IS_SMALL) {
        print_text(FLASH_TEXT("this chip cannot seek short plans"));
    } else {
        print_text(FLASH_TEXT("no plan of up to "));
        print_number(refusal->moves_ruled_out);
        print_text(FLASH_TEXT(" moves"));
    }
    print_search_limit(refusal->outcome);
}

void errors_report_unknown_amounts(outcome_t refusal)
{
    start_error();
    print_text(FLASH_TEXT("the hardest amount is unknown"));
    print_search_limit(refusal);
}
