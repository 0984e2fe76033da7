#include "query.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "firmware/parser/parser.h"
#include "sim/text.h"

// `all` stands for a number.
static bool starts_with_word(const cell_t *cell)
{
    return isalpha((unsigned char)cell->text[0]) && strncasecmp(cell->text, "all", 3) != 0;
}

static bool ends_with_word(const cell_t *cell)
{
    const char *blank = strrchr(cell->text, ' ');
    const char *last = blank != NULL ? blank + 1 : cell->text;

    return isalpha((unsigned char)last[strlen(last) - 1]) && strcasecmp(last, "all") != 0;
}

static bool is_one_list(const cell_t *left, const cell_t *right)
{
    return !ends_with_word(left) && !starts_with_word(right);
}

static bool has_to_cell(const row_t *row)
{
    for (size_t i = 0; i < row->count; i++) {
        if (matches_pattern(row->cells[i].text, "^[Tt][Oo]( +[A-Za-z]+)?$")) {
            return true;
        }
    }
    return false;
}

// The sizes are the first numbers of a row.
static bool sizes_have_own_cells(const row_t *row)
{
    size_t i = 0;

    while (i < row->count && strpbrk(row->cells[i].text, "0123456789") == NULL) {
        i++;
    }
    return i + 1 < row->count && is_one_list(&row->cells[i], &row->cells[i + 1]);
}

static bool may_be_one_number(const cell_t *cell)
{
    return matches_pattern(cell->text, "^([1-9][0-9]{0,2}([ ,][0-9]{3})+|[0-9]+,[0-9]+)$");
}

// Nobody writes a list as 1 000 or 2 050.
static bool has_padded_group(const cell_t *cell)
{
    return matches_pattern(cell->text, "[ ,]0[0-9]{2}") && may_be_one_number(cell);
}

static const char *check_cells(const row_t *row)
{
    if (row_is_spreadsheet_error(row)) {
        return "error: the row starts with a spreadsheet's error value; mend that cell";
    }

    const bool numbers_have_own_cells = sizes_have_own_cells(row);

    for (size_t i = 0; i < row->count && row->refusal == NULL; i++) {
        const cell_t *cell = &row->cells[i];

        if (numbers_have_own_cells ? may_be_one_number(cell)
                                   : (row->count > 1 || cell->quoted) && has_padded_group(cell)) {
            return "error: a cell such as 1,000, 1 000 or 1,5 is ambiguous: it has a separator "
                   "inside; give each number a cell, in digits only";
        }
        if (i != 0 && is_one_list(cell - 1, cell) &&
            (cell->marks != 0 ? cell->marks > 1 : cell->tabs > 1 && has_to_cell(row))) {
            return "error: a number is missing: a cell between two numbers is empty";
        }
    }
    return row->refusal;
}

// A blank beside a comma stays, because the console tells 1, 000 from 1,000.
static const char *gap_before(const cell_t *cell)
{
    if (cell->marks == 0 || !is_one_list(cell - 1, cell)) {
        return " ";
    }
    return cell->mark == ';' ? ";" : cell->has_blank ? ", " : ",";
}

// 4.0 is a whole number. 4.000 may be four thousand, and is left for the console to refuse.
static size_t length_to_send(const cell_t *cell)
{
    return strcspn(cell->text, matches_pattern(cell->text, "^[0-9]+\\.(00?|0{4,})$") ? "." : "");
}

const char *query_from_row(const row_t *row, query_t *query)
{
    const char *refusal = check_cells(row);
    size_t length = 0;

    *query = (query_t){""};
    for (size_t i = 0; i < row->count && refusal == NULL; i++) {
        const cell_t *cell = &row->cells[i];

        length +=
            (size_t)snprintf(query->text + length, sizeof query->text - length, "%s%.*s",
                             i == 0 ? "" : gap_before(cell), (int)length_to_send(cell), cell->text);
        refusal = length > LINE_LENGTH_MAX ? line_too_long : NULL;
    }
    return refusal;
}

status_t query_parse(const query_t *query, request_t *request)
{
    return pots_parse_line(query->text, request);
}
