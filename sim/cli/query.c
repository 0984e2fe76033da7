#include "query.h"

#include <ctype.h>

enum {
    NO_BREAK_SPACE = 0xC2A0,
    BYTE_ORDER_MARK = 0xEFBBBF,
};

static const char not_ascii[] = "error: the line has a character that is not ASCII";

static void add_printable(query_t *query, char character)
{
    if (query->length + query->blanks_held >= LINE_LENGTH_MAX) {
        query->refusal = "error: the line is longer than " LINE_LENGTH_MAX_TEXT " characters";
        return;
    }
    for (; query->blanks_held != 0; query->blanks_held--) {
        query->text[query->length++] = ' ';
    }
    query->text[query->length++] = character;
}

void query_add(query_t *query, uint8_t byte)
{
    if (byte == '\0') {
        query->refusal = "error: the line has a NUL, a control character; is the file UTF-16?";
    }
    if (query->refusal != NULL) {
        return;
    }

    const uint32_t bytes = query->bytes_held << 8 | byte;

    query->bytes_held = 0;
    if (bytes == NO_BREAK_SPACE >> 8 || bytes == BYTE_ORDER_MARK >> 16 ||
        bytes == BYTE_ORDER_MARK >> 8) {
        query->bytes_held = bytes;
    } else if (bytes == ' ' || bytes == '\t' || bytes == NO_BREAK_SPACE) {
        query->blanks_held += query->length != 0;
    } else if (bytes > INT8_MAX) {
        query->refusal = bytes == BYTE_ORDER_MARK ? NULL : not_ascii;
    } else if (isprint(byte)) {
        add_printable(query, (char)byte);
    } else {
        query->refusal = "error: the line has a control character";
    }
}

const char *query_refusal(const query_t *query)
{
    return query->refusal == NULL && query->bytes_held != 0 ? not_ascii : query->refusal;
}
