// A line as a spreadsheet's row of cells. A plain line is one cell.
#ifndef ROW_H
#define ROW_H

#include "firmware/terminal/line.h"
#include "lines.h"

enum {
    CELLS_MAX = LINE_LENGTH_MAX / 2 + 1,   // as many as fit a query, and a label
    CELL_LENGTH_MAX = 4 * LINE_LENGTH_MAX, // far more than a query, so that titles are seen whole
};

// A cell that is not empty, without its quotes and outer blanks.
typedef struct {
    wchar_t text[CELL_LENGTH_MAX + 1];
    size_t column; // from 0

    // What stands between it and the cell before, or the line's start.
    wchar_t mark; // the last comma or semicolon
    uint32_t marks;
    uint32_t tabs;
    bool has_blank;
} cell_t;

typedef struct {
    cell_t cells[CELLS_MAX];
    size_t count;
    size_t width;        // in columns, with the empty ones
    bool ends_in_quotes; // so a line break may be part of a cell
    const char *refusal; // NULL, or why it cannot be sent
} row_t;

// `by_blanks` is for a plain line, whose words then count as cells.
void row_split(const text_line_t *line, row_t *row, bool by_blanks);

static inline size_t digits_at(const wchar_t *text)
{
    return wcsspn(text, L"0123456789");
}

#endif
