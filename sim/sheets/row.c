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
    while (*at == ',' && divider != ',' && divider != ANY_DIVIDER && digits_at(at - 1) != 0 &&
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

static const char *refusal_of_cell(const wchar_t *text, size_t length, bool is_quoted)
{
    for (const wchar_t *at = text; *at != '\0'; at++) {
        if (*at > INT8_MAX) {
            return "the line has a character that is not ASCII";
        }
    }
    if (length > CELL_LENGTH_MAX) {
        return line_too_long;
    }
    if (is_quoted && wcspbrk(text, SEPARATORS) != NULL) {
        return "a quoted cell has a separator inside; use digits only, with no thousands mark";
    }
    return is_quoted && wcschr(text, '"') != NULL ? stray_quote : NULL;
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
    cell->refusal = refusal_of_cell(cell->text, length, is_quoted);
    if (!is_quoted) {
        refuse_if(row, at[length] == '"', stray_quote);
        return end;
    }
    row->ends_in_quotes = *end != '"';
    refuse_if(row, row->ends_in_quotes || !wcschr(SEPARATORS " ", end[1]), stray_quote);
    return end + !row->ends_in_quotes;
}

static void add_to_gap(gap_t *gap, wchar_t character)
{
    if (character == ',' || character == ';') {
        gap->mark = character;
        gap->marks++;
    } else {
        gap->tabs += character == '\t';
        gap->has_blank = true;
    }
}

static void split(const wchar_t *text, const char *refusal, row_t *row, wchar_t divider)
{
    cell_t cell = {0};
    bool follows_cell = false; // with blanks alone between, as R divides its quoted cells

    *row = (row_t){.width = 1, .refusal = refusal};
    for (const wchar_t *at = text; *at != '\0';) {
        if (wcschr(SEPARATORS " ", *at) != NULL) {
            divider = divider == ANY_DIVIDER && *at != ' ' ? *at : divider;
            follows_cell &= *at == ' ';
            row->width += *at == divider && *at != ' ';
            add_to_gap(&cell.gap, *at++);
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
    row->divider = divider != ANY_DIVIDER ? divider : ' ';
}

void row_split(const text_line_t *line, row_t *row, wchar_t divider)
{
    split(line->text, line->refusal, row, divider);
}

void row_split_into_words(row_t *row)
{
    const cell_t cell = row->cells[0];

    split(cell.text, row->refusal, row, ' ');
    row->has_words = true;
}

const cell_t *row_cell_in(const row_t *row, size_t column)
{
    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        if (cell->column == column) {
            return cell;
        }
    }
    return NULL;
}
