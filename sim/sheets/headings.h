// The rows of a sheet that are no queries, and what a heading shows of the rows under it.
#ifndef HEADINGS_H
#define HEADINGS_H

#include "row.h"

// It starts with #N/A or the like, which a spreadsheet writes where a formula failed.
bool row_is_spreadsheet_error(const row_t *row);

// For a row that is no valid query: whether it could be the titles of columns, and not a failed
// one.
bool row_may_be_heading(const row_t *row);

// If it has the titles A, B and C, each perhaps with a unit, this notes their order, as in "cab".
// The usual order is noted as "". Returns whether it has noted an unusual one.
bool heading_note_order(const row_t *heading, char order[sizeof "abc"]);

// The title `goal` or `target` stands over a size of that row, which has that many pots.
bool heading_has_goal_over_size(const row_t *heading, const row_t *row, uint8_t pots);

// The first column holds labels, as R and pandas write them: it alone has no title.
bool heading_shows_labels(const row_t *heading, const row_t *row);

// The row's first number is a pot, and no label.
bool heading_shows_pot(const row_t *heading, const row_t *row, uint8_t pots);

// The row has one number more before its `to` than the heading has titles before its own.
bool heading_lacks_a_title(const row_t *heading, const row_t *row);

// The number of cells before `to`, or before a cell such as `to all`. It is 0 if there is none.
size_t row_place_of_to(const row_t *row);

bool cell_is_number(const cell_t *cell);

#endif
