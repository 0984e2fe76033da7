#include "wording.h"

#include "scanner.h"

enum {
    QUOTED_WORD_MAX = 16, // which keeps its error within 80 columns
};

#define WORDS     FLASH_INITIALISER
#define POT_RANGE "2 to " STRINGIFY(POTS_MAX) " pots"

static const FLASH char *const FLASH messages[STATUS_COUNT] = {
    [STATUS_NOT_ASCII] = WORDS("a character, shown as ?, is not ASCII"),
    [STATUS_UNKNOWN_COMMAND] = WORDS("unknown command; type A B C, or help"),
    [STATUS_TEXT_AFTER_COMMAND] = WORDS("this command takes nothing after it"),
    [STATUS_TEXT_AFTER_ABC] =
        WORDS("extra text after the three numbers; for more pots, type as in 8 5 3 to 4"),
    [STATUS_UNKNOWN_WORD] = WORDS("'; try from, to, total, no tap or pour only"),
    [STATUS_NO_GOAL] =
        WORDS("no goal; write it after to, as in 3 5 to 4 no tap" EXTRA_TEXT(" or 3 5 to all")),
    [STATUS_PART_TWICE] = WORDS("a part is given twice: from, to, or the rules"),
    [STATUS_POT_COUNT] = LEAVE_OUT_EXTRAS ? WORDS("this chip has flash for " POT_RANGE)
                                          : WORDS("a puzzle has " POT_RANGE),
    [STATUS_CAPACITY] =
        WORDS(EXTRA_TEXT("the pots together hold more than " STRINGIFY(CAPACITY_MAX))),
    [STATUS_LEVEL_COUNT] = WORDS("from needs one level for each pot"),
    [STATUS_GOAL_COUNT] = WORDS("the goal is C, total C, or one entry for each pot"),
    [STATUS_GOAL_TOO_SHORT] = WORDS("name each pot, with _ for any: to"),
    [STATUS_ALL_NOT_HERE] = LEAVE_OUT_EXTRAS
                                ? WORDS("this chip has no flash for all")
                                : WORDS("all may stand once, and not with show or trace"),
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

typedef struct {
    char *at;
    const char *last; // which is kept for the NUL
} writer_t;

NOINLINE static writer_t writer_for(char *text, size_t bytes)
{
    return (writer_t){text, text + bytes - 1};
}

NOINLINE static void write_char(writer_t *writer, uint8_t character)
{
    if (writer->at != writer->last) {
        *writer->at++ = (char)character;
    }
}

static void write_text(writer_t *writer, const FLASH char *text)
{
    while (*text != '\0') {
        write_char(writer, (uint8_t)*text++);
    }
}

static void write_culprit(writer_t *writer, culprit_t culprit)
{
    if (culprit.list == LIST_ABC) {
        write_char(writer, (uint8_t)('A' + culprit.position - 1));
    } else if (culprit.list == LIST_GOAL) {
        write_text(writer, FLASH_TEXT("the goal"));
    } else {
        write_text(writer, FLASH_TEXT("pot "));
        write_char(writer, (uint8_t)('0' + culprit.position));
        write_text(writer,
                   culprit.list == LIST_SIZES ? FLASH_TEXT("'s size") : FLASH_TEXT("'s level"));
    }
}

static void write_unknown_word(writer_t *writer, const uint8_t *word)
{
    write_text(writer, FLASH_TEXT("unknown word '"));
    for (uint8_t left = QUOTED_WORD_MAX; left != 0 && !ends_word(*word); left--) {
        write_char(writer, *word++);
    }
}

// The goal's entries as they were typed, and a _ for each that is missing.
static void write_goal(writer_t *writer, const request_t *request)
{
    const uint8_t *typed = request->quoted;

    for (uint8_t pot = 0; pot != request->puzzle.pots; pot++) {
        write_char(writer, ' ');
        if (pot >= request->culprit.position) {
            write_char(writer, '_');
            continue;
        }
        while (!ends_word(*typed) && !is_separator(*typed)) {
            write_char(writer, *typed++);
        }
        while (is_separator(*(typed = pots_skip_blanks(typed)))) {
            typed++;
        }
    }
}

void pots_word_refusal(status_t status, const request_t *request, char *text, size_t bytes)
{
    writer_t writer = writer_for(text, bytes);

    if (status >= STATUS_FIRST_WITH_CULPRIT) {
        write_culprit(&writer, request->culprit);
    } else if (status == STATUS_UNKNOWN_WORD) {
        write_unknown_word(&writer, request->quoted);
    }
    write_text(&writer, messages[status]);
    if (status == STATUS_GOAL_TOO_SHORT) {
        write_goal(&writer, request);
    }
    *writer.at = '\0';
}

void pots_word_text(const FLASH char *words, char *text, size_t bytes)
{
    writer_t writer = writer_for(text, bytes);

    write_text(&writer, words);
    *writer.at = '\0';
}
