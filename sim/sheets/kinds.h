// What a row or a cell is, by itself.
#ifndef KINDS_H
#define KINDS_H

#include "row.h"

// With any signs, brackets or quotes around it.
bool cell_is_number(const cell_t *cell);

// It has two numbers side by side.
bool cell_has_a_list(const cell_t *cell);

bool cell_starts_with_command(const cell_t *cell);

// It is such a word alone, as `count` is.
bool cell_is_command_for_a_puzzle(const cell_t *cell);

// Some cell is a number, perhaps with a unit. A date or a time is none.
bool row_has_a_quantity(const row_t *row);

// It starts with #N/A or the like, which a spreadsheet writes where a formula failed.
bool row_is_spreadsheet_error(const row_t *row);

// For a row that is no valid query: whether it could be the titles of columns, and not a failed
// one.
bool row_may_be_heading(const row_t *row);

// The number of cells before `to`, or before a cell such as `to all`. It is 0 if there is none.
size_t row_place_of_to(const row_t *row);

#endif
