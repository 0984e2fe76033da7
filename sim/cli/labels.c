#include "labels.h"

#include <string.h>

#include "query.h"
#include "sim/text.h"

// Their column is the only one without a title.
bool row_has_label(const row_t *row, const row_t *heading)
{
    return heading->starts_empty && heading->filled + 1 == heading->width &&
           row->width == heading->width && !row->starts_empty && cell_is_number(&row->cells[0]);
}

void row_drop_label(row_t *row)
{
    memmove(row->cells, row->cells + 1, --row->count * sizeof row->cells[0]);
}

// R divides its cells by blanks unless it is told otherwise, and then quotes its titles and labels.
static size_t columns_of(const row_t *row)
{
    size_t columns = row->count;

    if (row->width != 1 || !row->cells[0].quoted) {
        return row->width;
    }
    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        for (const char *at = cell->text; !cell->quoted && *at != '\0'; at++) {
            columns += at[0] == ' ' && at[1] != ' ';
        }
    }
    return columns;
}

bool row_may_have_label(const row_t *row, const row_t *heading)
{
    if (heading->count == 0 || row->starts_empty ||
        !matches_pattern(row->cells[0].text, "^[01]$") ||
        !(heading->starts_empty || columns_of(heading) + 1 == columns_of(row))) {
        return false;
    }

    row_t rest = *row;
    query_t query;
    request_t request;

    row_drop_label(&rest);
    return query_from_row(&rest, &query) == NULL && query_parse(&query, &request) == STATUS_OK &&
           request.puzzle.pots != 0;
}
