// A file of queries, plain or saved by a spreadsheet, one entry at a time.
#ifndef SHEET_H
#define SHEET_H

#include "heading.h"

typedef enum {
    ENTRY_END,
    ENTRY_QUERY,   // to be sent; if it is not valid, the board has the words for why
    ENTRY_HEADING, // to be skipped; the last one has the first query, to show how that is read
    ENTRY_REFUSAL, // the query's text is the line as it was typed, or empty if the sheet is refused
} entry_kind_t;

typedef struct {
    entry_kind_t kind;
    uint64_t line_number;
    query_t query;
} entry_t;

// Starts zeroed, but for the reader's file. The rest is private to sheet.c.
typedef struct {
    reader_t reader;
    text_line_t line;
    row_t row;

    heading_t heading;
    enum {
        SHEET_AT_HEADINGS,     // if it has any
        SHEET_AT_REFUSED_ROWS, // after which a heading may still come
        SHEET_AT_QUERIES,      // from the first valid one
        SHEET_REFUSED,
    } part;

    bool is_ahead; // by that entry
    entry_t ahead;
} sheet_t;

// It reads no further than a query's line, so a program that feeds us gets each reply before it
// must give the next line.
entry_t sheet_next(sheet_t *sheet);

// The query or the refusal that a command line's words make. They end with NULL.
entry_t sheet_from_words(sheet_t *sheet, char *const *words);

#endif
