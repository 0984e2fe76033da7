// The rows of a sheet that are no queries, and what a heading shows of the rows under it.
#ifndef HEADINGS_H
#define HEADINGS_H

#include "row.h"

// It starts with #N/A or the like, which a spreadsheet writes where a formula failed.
bool row_is_spreadsheet_error(const row_t *row);

// For a row that is no valid query: whether it could be the titles of columns, and not a failed
// one.
bool row_may_be_heading(const row_t *row);

// It has the titles A, B and C in another order.
bool heading_is_out_of_order(const row_t *heading);

// For the first query's row: whether the first column holds labels, as R and pandas write them.
bool heading_shows_labels(const row_t *heading, const row_t *row);

// Whether the row starts with a number that may be such a label as well as a pot.
bool heading_leaves_doubt(const row_t *heading, const row_t *row);

bool cell_is_number(const cell_t *cell);

#endif
