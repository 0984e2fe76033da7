// A line as a spreadsheet's row of cells. A plain line is one cell.
#ifndef ROW_H
#define ROW_H

#include "firmware/terminal/line.h"
#include "lines.h"
#include "sim/text.h"

enum {
    CELLS_MAX = LINE_LENGTH_MAX / 2 + 1,   // as many as fit a query, and a label
    CELL_LENGTH_MAX = 4 * LINE_LENGTH_MAX, // far more than a query, so that titles are seen whole
};

#define ANY_DIVIDER L'\0'

// What stands between a cell and the one before, or the line's start.
typedef struct {
    wchar_t mark; // the last comma or semicolon
    uint32_t marks;
    uint32_t tabs;
    bool has_blank;
} gap_t;

// A cell that is not empty, without its quotes and outer blanks.
typedef struct {
    wchar_t text[CELL_LENGTH_MAX + 1];
    size_t column; // from 0
    gap_t gap;
    const char *refusal; // NULL, or why it cannot be part of a query
} cell_t;

typedef struct {
    cell_t cells[CELLS_MAX];
    size_t count;
    size_t width;        // in columns, with the empty ones
    wchar_t divider;     // of the columns; a blank if the line has no other
    bool has_words;      // of a plain line, in place of cells
    bool ends_in_quotes; // so a line break may be part of a cell
    const char *refusal; // NULL, or why it cannot be sent, whichever cells are left out
} row_t;

// With ANY_DIVIDER, the line's first separator divides its columns.
void row_split(const text_line_t *line, row_t *row, wchar_t divider);

// For a row of one cell, whose words then take its place.
void row_split_into_words(row_t *row);

// The first cell of that column, or NULL if it is empty.
const cell_t *row_cell_in(const row_t *row, size_t column);

static inline size_t digits_at(const wchar_t *text)
{
    return wcsspn(text, DIGITS);
}

#endif
