#include "query.h"

#include <string.h>
#include <wctype.h>

#include "firmware/parser/parser.h"
#include "kinds.h"

// `all` stands for a number.
static bool starts_with_word(const wchar_t *text)
{
    return iswalpha((wint_t)text[0]) && wcsncasecmp(text, L"all", 3) != 0;
}

static bool is_one_list(const cell_t *left, const cell_t *right)
{
    const wchar_t *blank = wcsrchr(left->text, ' ');

    return !starts_with_word(blank != NULL ? blank + 1 : left->text) &&
           !starts_with_word(right->text);
}

// The sizes are the first numbers of a row.
static bool sizes_have_own_cells(const row_t *row)
{
    size_t i = 0;

    while (i < row->count && wcspbrk(row->cells[i].text, DIGITS) == NULL) {
        i++;
    }
    return i + 1 < row->count && is_one_list(&row->cells[i], &row->cells[i + 1]);
}

// As 1,000, 1 000 and 1,5 may.
static bool may_be_one_number(const wchar_t *text)
{
    const size_t first_group = digits_at(text);
    const wchar_t *at = text + first_group;

    if (first_group == 0 || *at == '\0') {
        return false;
    }
    if (*at == ',' && at[1 + digits_at(at + 1)] == '\0') {
        return true;
    }
    while ((*at == ' ' || *at == ',') && digits_at(at + 1) == 3) {
        at += 4;
    }
    return *at == '\0' && first_group <= 3 && text[0] != '0';
}

static const char *check_cells(const row_t *row)
{
    const bool numbers_have_own_cells = sizes_have_own_cells(row);

    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        if (cell->refusal != NULL) {
            return cell->refusal;
        }
        if (numbers_have_own_cells && may_be_one_number(cell->text)) {
            return "a cell such as 1,000, 1 000 or 1,5 is ambiguous: it has a separator inside; "
                   "give each number a cell, in digits only";
        }
        if (cell != row->cells && is_one_list(cell - 1, cell) &&
            (cell->gap.marks != 0 ? cell->gap.marks > 1
                                  : cell->gap.tabs > 1 && row_place_of_to(row) != 0)) {
            return "a number is missing: a cell between two numbers is empty";
        }
    }
    return NULL;
}

// A blank beside a comma stays, because the console tells 1, 000 from 1,000.
static const char *gap_before(const cell_t *cell)
{
    if (cell->gap.marks == 0 || !is_one_list(cell - 1, cell)) {
        return " ";
    }
    return cell->gap.mark == ';' ? ";" : cell->gap.has_blank ? ", " : ",";
}

// 4.0 is a whole number. 4.000 may be four thousand, and is left for the console to refuse.
static size_t length_to_send(const wchar_t *text)
{
    const size_t whole = digits_at(text);
    const size_t zeros = text[whole] == '.' ? wcsspn(text + whole + 1, L"0") : 0;

    return whole != 0 && zeros != 0 && zeros != 3 && text[whole + 1 + zeros] == '\0' ? whole
                                                                                     : wcslen(text);
}

query_t query_from_row(const row_t *row)
{
    query_t query = {.refusal = row->refusal != NULL ? row->refusal : check_cells(row)};
    size_t length = 0;

    for (size_t i = 0; i < row->count && query.refusal == NULL; i++) {
        const cell_t *cell = &row->cells[i];

        length += (size_t)snprintf(query.text + length, sizeof query.text - length, "%s%.*ls",
                                   i == 0 ? "" : gap_before(cell), (int)length_to_send(cell->text),
                                   cell->text);
        query.refusal = length > LINE_LENGTH_MAX ? line_too_long : NULL;
    }
    query.is_valid =
        query.refusal == NULL && pots_parse_line(query.text, &query.request) == STATUS_OK;
    return query;
}

bool query_may_have_label(const query_t *query)
{
    const char *const rest = query->text + strspn(query->text, "0123456789");
    request_t request;

    return query->refusal == NULL && rest != query->text &&
           pots_parse_line(rest + strspn(rest, " ,;"), &request) == STATUS_OK &&
           request.takes != TAKES_NOTHING;
}
