// The columns that a heading calls A, B and C, from which the rows under it are then read.
#ifndef TITLES_H
#define TITLES_H

#include "row.h"

enum {
    TITLES = 3,
};

typedef struct {
    bool are_known;
    size_t column[TITLES]; // of A, B and C
    wchar_t divider;       // of the heading's columns, which may be a blank
} titles_t;

// If the heading has each of those titles once, this notes them. Otherwise the earlier ones stay.
void titles_note(titles_t *titles, const row_t *heading);

// Whether the row is to be read by the titles. `is_query` is whether it is a valid one as it
// stands.
bool titles_govern(const titles_t *titles, const row_t *row, bool is_query);

// Leaves in the row just its command, if it has one, and the cells of A, B and C in that order.
// Returns NULL, or why the row cannot be read so.
const char *titles_pick_cells(const titles_t *titles, row_t *row);

#endif
