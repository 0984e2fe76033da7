// Makes a line of text, or a spreadsheet's row, fit to send: printable ASCII, short enough for the
// console, and without quotes, outer blanks or outer empty cells.
#ifndef QUERY_H
#define QUERY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <wchar.h>

#include "firmware/terminal/line.h"

// In the text of a refused query, for a character that cannot be sent.
#define QUERY_UNSENDABLE "\x7f"

// Starts zeroed, and takes a line of any length.
typedef struct {
    char text[LINE_LENGTH_MAX + 1];
    size_t length;
    uint64_t numbers; // runs of digits in the whole line
    bool has_nul;
    const char *refusal; // NULL, or the error line that says why it cannot be sent

    // The rest is private to query.c.
    mbstate_t decoder;
    char previous;
    char gap[LINE_LENGTH_MAX + 1]; // blanks and separators, which count only if more text follows
    enum {
        QUOTES_NONE,
        QUOTES_OPENED,
        QUOTES_WITH_TEXT,
    } quotes;
    bool blank_in_number; // within quotes
    bool several_cells;
} query_t;

// The bytes are UTF-8, and so must the locale be.
void query_add(query_t *query, uint8_t byte);
void query_end(query_t *query);

#endif
