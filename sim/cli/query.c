#include "query.h"

#include <ctype.h>
#include <string.h>

#include "firmware/terminal/twins.h"

static const char not_ascii[] = "error: the line has a character that is not ASCII";
static const char stray_quote[] = "error: a double quote does not enclose a whole cell";
static const char separator_in_cell[] =
    "error: a quoted cell has a separator inside; use digits only, with no thousands mark";

static void refuse(query_t *query, const char *refusal)
{
    if (query->refusal == NULL) {
        query->refusal = refusal;
    }
}

static bool is_gap(char character)
{
    return character == ' ' || character == ',' || character == ';';
}

static void append(query_t *query, char character)
{
    if (query->length == LINE_LENGTH_MAX) {
        refuse(query, "error: the line is longer than " LINE_LENGTH_MAX_TEXT " characters");
    } else {
        query->text[query->length++] = character;
    }
}

// A word in a cell of its own, as in `count,3,5,4`, is set off by a blank for the console.
static void append_gap(query_t *query, char next)
{
    char *separator = strpbrk(query->gap, ",;");

    if (separator != NULL && strpbrk(separator + 1, ",;") == NULL &&
        (isalpha((unsigned char)next) || isalpha((unsigned char)query->text[query->length - 1]))) {
        *separator = ' ';
    }
    for (const char *at = query->gap; *at != '\0'; at++) {
        append(query, *at);
    }
}

static void add_text(query_t *query, char character)
{
    const bool is_digit = isdigit((unsigned char)character);

    if (query->length != 0 && query->gap[0] != '\0') {
        if (query->quotes != QUOTES_WITH_TEXT) {
            query->several_cells = true;
        } else if (is_digit && isdigit((unsigned char)query->text[query->length - 1])) {
            query->blank_in_number = true;
        }
        append_gap(query, character);
    }
    memset(query->gap, 0, sizeof query->gap);
    if (query->quotes == QUOTES_OPENED) {
        query->quotes = QUOTES_WITH_TEXT;
    }
    query->numbers += is_digit && !isdigit((unsigned char)query->previous);
    append(query, character);
}

static void add_to_gap(query_t *query, char character)
{
    const size_t length = strlen(query->gap);

    if (query->quotes != QUOTES_NONE && character != ' ') {
        refuse(query, separator_in_cell);
    }
    if (length < sizeof query->gap - 1) {
        query->gap[length] = character;
    }
}

// A quote that does not enclose a whole cell is never dropped: that could join two numbers.
static void add_ascii(query_t *query, char character)
{
    const bool after_quotes = query->previous == '"' && query->quotes == QUOTES_NONE;

    if (after_quotes && !is_gap(character)) {
        refuse(query, stray_quote);
    }
    if (is_gap(character)) {
        add_to_gap(query, character);
    } else if (character != '"') {
        add_text(query, character);
    } else if (query->quotes != QUOTES_NONE) {
        query->quotes = QUOTES_NONE;
    } else if (query->previous == '\0' || is_gap(query->previous)) {
        query->quotes = QUOTES_OPENED;
    } else {
        refuse(query, stray_quote);
    }
    query->previous = character;
}

static void add_unsendable(query_t *query, const char *refusal)
{
    refuse(query, refusal);
    add_ascii(query, QUERY_UNSENDABLE[0]);
}

static void add_character(query_t *query, wchar_t character)
{
    if (character > INT8_MAX) {
        const uint8_t twin = character <= UINT16_MAX ? ascii_twin((uint16_t)character) : TWIN_NONE;

        if (twin == TWIN_NONE) {
            add_unsendable(query, not_ascii);
        } else if (twin != TWIN_INVISIBLE) {
            add_ascii(query, (char)twin);
        }
    } else if (character == '\t' || isprint(character)) {
        add_ascii(query, (char)(character == '\t' ? ' ' : character));
    } else {
        add_unsendable(query, "error: the line has a control character");
    }
}

void query_add(query_t *query, uint8_t byte)
{
    wchar_t character = 0;
    const size_t taken = mbrtowc(&character, (const char *)&byte, 1, &query->decoder);

    if (taken == (size_t)-1) {
        query->decoder = (mbstate_t){0};
        add_unsendable(query, not_ascii);
        if (byte <= INT8_MAX) { // it cut a character short, and is good itself
            add_character(query, byte);
        }
    } else if (taken != (size_t)-2) {
        add_character(query, character);
    }
    if (byte == '\0') {
        query->refusal = "error: the line has a NUL, a control character; is the file UTF-16?";
        query->has_nul = true;
    }
}

void query_end(query_t *query)
{
    if (!mbsinit(&query->decoder)) {
        add_unsendable(query, not_ascii);
    }
    if (query->quotes != QUOTES_NONE) {
        refuse(query, stray_quote);
    }
    // Alone in its row, "3 5 4" is a query. Beside another cell, "1 500" may be one number.
    if (query->blank_in_number && query->several_cells) {
        refuse(query, separator_in_cell);
    }
}
