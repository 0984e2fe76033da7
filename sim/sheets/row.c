#include "row.h"

#define SEPARATORS L",;\t"

static const char stray_quote[] = "a double quote does not enclose a whole cell";

static void refuse_if(row_t *row, bool is_wrong, const char *refusal)
{
    if (is_wrong && row->refusal == NULL) {
        row->refusal = refusal;
    }
}

// Where commas do not divide the row, one between two digits is part of its cell, as in 1,5.
static const wchar_t *end_of_plain_cell(const wchar_t *at, wchar_t divider)
{
    at += wcscspn(at, divider == ' ' ? L" " : SEPARATORS "\"");
    while (*at == ',' && divider != ',' && divider != '\0' && digits_at(at - 1) != 0 &&
           digits_at(at + 1) != 0) {
        at += 1 + wcscspn(at + 1, SEPARATORS "\"");
    }
    return at;
}

// Its closing quote, or the line's end. Two quotes in a row stand for one.
static const wchar_t *end_of_quoted_cell(const wchar_t *at)
{
    while (*(at += wcscspn(at, L"\"")) != '\0' && at[1] == '"') {
        at += 2;
    }
    return at;
}

// Returns the place after the cell. A stray quote is never just dropped: that could join numbers.
static const wchar_t *read_cell(row_t *row, cell_t *cell, const wchar_t *at, wchar_t divider)
{
    const bool is_quoted = *at == '"';

    at += is_quoted;
    at += wcsspn(at, L" ");

    const wchar_t *const end = is_quoted ? end_of_quoted_cell(at) : end_of_plain_cell(at, divider);
    size_t length = (size_t)(end - at);

    while (length != 0 && at[length - 1] == ' ') {
        length--;
    }
    wcsncat(cell->text, at, length < CELL_LENGTH_MAX ? length : CELL_LENGTH_MAX);
    refuse_if(row, length > CELL_LENGTH_MAX, line_too_long);
    if (!is_quoted) {
        refuse_if(row, at[length] == '"', stray_quote);
        return end;
    }
    row->ends_in_quotes = *end != '"';
    refuse_if(row, wcspbrk(cell->text, SEPARATORS) != NULL,
              "a quoted cell has a separator inside; use digits only, with no thousands mark");
    refuse_if(row,
              row->ends_in_quotes || wcschr(cell->text, '"') || !wcschr(SEPARATORS " ", end[1]),
              stray_quote);
    return end + !row->ends_in_quotes;
}

void row_split(const text_line_t *line, row_t *row, bool by_blanks)
{
    cell_t cell = {0};
    // The first separator, which is the one that the sheet was saved with.
    wchar_t divider = by_blanks ? ' ' : '\0';
    bool follows_cell = false; // with blanks alone between, as R divides its quoted cells

    *row = (row_t){.width = 1, .refusal = line->refusal};
    for (const wchar_t *at = line->text; *at != '\0';) {
        if (wcschr(SEPARATORS " ", *at) != NULL) {
            divider = divider == '\0' && *at != ' ' ? *at : divider;
            follows_cell &= *at == ' ';
            row->width += *at == divider && !by_blanks;
            if (*at == ',' || *at == ';') {
                cell.mark = *at;
                cell.marks++;
            } else {
                cell.tabs += *at == '\t';
                cell.has_blank = true;
            }
            at++;
            continue;
        }
        row->width += follows_cell;
        follows_cell = true;
        cell.column = row->width - 1;
        at = read_cell(row, &cell, at, divider);
        if (cell.text[0] != '\0') {
            refuse_if(row, row->count == CELLS_MAX, line_too_long);
            if (row->count != CELLS_MAX) {
                row->cells[row->count++] = cell;
            }
            cell = (cell_t){0};
        }
    }
}
