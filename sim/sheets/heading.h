// What the headings above a sheet's first query show of the rows under them.
#ifndef HEADING_H
#define HEADING_H

#include "query.h"
#include "titles.h"

// Starts zeroed. It is private to heading.c, but for the first two fields.
typedef struct {
    uint64_t line_number; // of the last heading, or 0 if there is none
    titles_t titles;

    text_line_t text;
    row_t cells;     // of the last heading, or of a refused row in its place
    row_t words;     // of a plain one, which has just one cell
    bool has_labels; // the first column holds them
} heading_t;

// For each heading, as a line and as its row.
void heading_note(heading_t *heading, const text_line_t *line, const row_t *row,
                  uint64_t line_number);

// A quoted title may hold line breaks. Returns whether this line goes on with one, and then adds
// it.
bool heading_extend(heading_t *heading, const text_line_t *line);

// These two are for the rows up to the first good query: before each is read, and if it is refused.
void heading_note_labels(heading_t *heading, const row_t *row);
void heading_note_refused_row(heading_t *heading, const row_t *row);

// Takes the row's label out, and returns whether it had one.
bool heading_drop_label(const heading_t *heading, row_t *row);

// The rest is for a row that is a puzzle when its cells are read in their order.

// The title `goal`, `target` or `amount` stands over one of its sizes.
bool heading_has_goal_over_size(const heading_t *heading, const text_line_t *line, const row_t *row,
                                const query_t *query);

// Its first number could be a label as well as a pot, and the heading does not show which.
bool heading_may_hide_label(const heading_t *heading, const text_line_t *line, const row_t *row,
                            const query_t *query);

#endif
