// What the headings above a sheet's first query show of the rows under them.
#ifndef HEADING_H
#define HEADING_H

#include "columns.h"
#include "query.h"

// Starts zeroed. It is private to heading.c, but for the first two fields.
typedef struct {
    uint64_t line_number; // of the last heading, or 0 if there is none
    columns_t columns;

    text_line_t text; // of the last heading
    bool ends_in_quotes;

    row_t titles; // that are in force
    enum {
        TITLES_NONE,
        TITLES_IN_WORDS, // of a heading that has just one cell
        TITLES_IN_CELLS,
        TITLES_OF_A_REFUSED_ROW,
    } kind;
    bool has_labels; // the first column holds them
} heading_t;

// For a row above the first query, which is none itself: whether it is a heading too.
bool heading_admits(const heading_t *heading, const row_t *row);

// For each heading, as a line and as its row.
void heading_note(heading_t *heading, const text_line_t *line, const row_t *row,
                  uint64_t line_number);

// A quoted title may hold line breaks. Returns whether this line goes on with one, and then adds
// it.
bool heading_extend(heading_t *heading, const text_line_t *line);

// These two are for the rows up to the first good query: before each is read, and if it is refused.
void heading_note_labels(heading_t *heading, const row_t *row);
void heading_note_refused_row(heading_t *heading, const row_t *row);

// For row_split(). A name may well have a comma in it, so a row is divided as its titles are, if it
// can be.
wchar_t heading_divider_for(const heading_t *heading, const text_line_t *line);

// Gives the row a cell for each column: its label goes, and under titles that blanks divide, a
// plain line becomes its words. Returns whether it had a label.
bool heading_line_up(const heading_t *heading, row_t *row);

// The rest is for a row that is a puzzle when its cells are read in their order.

// Its titles suggest that the goal is not its last number.
bool heading_speaks_against_order(const heading_t *heading, const row_t *row, const query_t *query);

// It is three cells of numbers, and none of them is in the goal's column.
bool heading_misses_goal(const heading_t *heading, const row_t *row, const query_t *query);

// Its first number could be a label as well as a pot, and the heading does not show which.
bool heading_may_hide_label(const heading_t *heading, const row_t *row, const query_t *query);

#endif
