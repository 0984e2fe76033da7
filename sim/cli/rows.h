// The lines of a file that are not meant as queries.
#ifndef ROWS_H
#define ROWS_H

#include "query.h"

bool row_is_comment(const query_t *row);

// It starts with #N/A or the like, which a spreadsheet writes where a formula failed.
bool row_is_spreadsheet_error(const query_t *row);

// For a line that was refused: whether it could be the titles of a table's columns.
bool row_may_be_heading(const query_t *row);

#endif
