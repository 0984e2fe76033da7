#include "errors.h"

#include "../parser/wording.h"
#include "../terminal/line.h"
#include "../terminal/print.h"
#include "error_words.h"

enum {
    WORDS_BYTES = 2 * LINE_LENGTH_MAX, // a message may quote most of the line
};

_Static_assert(sizeof(line_t) + WORDS_BYTES <= HAL_WORKSPACE_MIN, "the words fit behind the line");

NOINLINE static void start_error(void)
{
    print_text(FLASH_TEXT(WORDS_ERROR));
}

void errors_report(const FLASH char *words)
{
    start_error();
    print_line(words);
}

void errors_report_line(status_t status, const request_t *request)
{
    char *words = (char *)hal_workspace + sizeof(line_t);

    pots_word_refusal(status, request, words, WORDS_BYTES);
    start_error();
    while (*words != '\0') {
        print_char(*words++);
    }
    print_line_end();
}

void errors_report_search(const result_t *refusal)
{
    if (LEAVE_OUT_EXTRAS) {
        errors_report(FLASH_TEXT("a full search " WORDS_MEMORY
                                 " or pots up to " STRINGIFY(LEVEL_MAX) "; no flash for others"));
    } else {
        print_text(FLASH_TEXT(WORDS_ERROR WORDS_RULED_OUT));
        print_number(refusal->moves_ruled_out);
        print_line(FLASH_TEXT(" moves; a full search " WORDS_MEMORY));
    }
}
