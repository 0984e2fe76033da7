// A line as a spreadsheet's row: its cells, and what they show it to be. A plain line is one cell.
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
    char text[CELL_LENGTH_MAX + 1];
    bool quoted;

    // What stands between it and the cell before, or the line's start.
    char mark; // the last comma or semicolon
    uint32_t marks;
    uint32_t tabs;
    bool has_blank;
} cell_t;

typedef struct {
    cell_t cells[CELLS_MAX];
    size_t count;
    size_t width;        // in columns, with the empty ones
    size_t filled;       // of those, the ones that are not empty
    bool starts_empty;   // its first column does
    bool ends_in_quotes; // so a line break may be part of a cell
    bool has_nul;
    const char *refusal; // NULL, or the error line that says why it cannot be sent
} row_t;

void row_split(const text_line_t *line, row_t *row);

bool cell_is_number(const cell_t *cell);

// It starts with #N/A or the like, which a spreadsheet writes where a formula failed.
bool row_is_spreadsheet_error(const row_t *row);

bool row_is_comment(const row_t *row);

// For a row that was refused: whether it could be the titles of a table's columns.
bool row_may_be_heading(const row_t *row);

#endif
