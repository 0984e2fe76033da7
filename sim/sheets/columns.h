// Reads a row by its titles: from the columns that a heading gives to the pots and the goal.
#ifndef COLUMNS_H
#define COLUMNS_H

#include "row.h"

enum {
    LETTERS_MAX = 6, // A to F
};

// Starts zeroed, with no columns.
typedef struct {
    size_t count;
    size_t column[LETTERS_MAX + 1]; // of each pot, and then of the goal
    bool goal_is_c;                 // and otherwise it has the goal's own title
    row_t titles;
} columns_t;

extern const char goal_is_missing[];

// Notes the columns if these titles name them. Otherwise the earlier ones stay.
void columns_note(columns_t *columns, const row_t *titles);

typedef enum {
    READ_IN_ORDER,
    READ_BY_TITLES,
    READ_AS_TYPED, // for the console, under titles that are in its order
} reading_t;

reading_t columns_reading_for(const columns_t *columns, const row_t *row);

// Leaves in the row just its command, if it has one, and the puzzle. Returns NULL, or why the row
// cannot be read so.
const char *columns_pick_cells(const columns_t *columns, row_t *row);

#endif
