#include "sheet.h"

#include "headings.h"

static entry_t refuse_sheet(sheet_t *sheet, uint64_t line_number, const char *refusal)
{
    sheet->is_over = true;
    return (entry_t){ENTRY_REFUSAL, line_number, {.refusal = refusal}};
}

static entry_t refuse_row(const sheet_t *sheet, const char *refusal)
{
    entry_t entry = {ENTRY_REFUSAL, sheet->reader.line_number, {.refusal = refusal}};
    const wchar_t *at = sheet->line.text + wcsspn(sheet->line.text, L" \t");

    for (size_t i = 0; i < LINE_LENGTH_MAX && *at != '\0'; i++, at++) {
        entry.query.text[i] = (char)(is_ascii_text(*at) ? *at : '?');
    }
    return entry;
}

static entry_t entry_of_row(const sheet_t *sheet)
{
    const query_t query = query_from_row(&sheet->row);

    if (sheet->row.count != 0 && row_is_spreadsheet_error(&sheet->row)) {
        return refuse_row(sheet, "the row starts with a spreadsheet's error value; mend that cell");
    }
    return query.refusal != NULL ? refuse_row(sheet, query.refusal)
                                 : (entry_t){ENTRY_QUERY, sheet->reader.line_number, query};
}

// A quoted cell of a heading may hold line breaks. If the two lines together are no heading, the
// quote was a stray one, and the second is a row of its own.
static bool extend_heading(sheet_t *sheet)
{
    text_line_t *const text = &sheet->heading_text;

    if (!sheet->heading.ends_in_quotes || text->length + 1 + sheet->line.length >= TEXT_LINE_MAX) {
        return false;
    }
    text->text[text->length++] = ' ';
    wmemcpy(text->text + text->length, sheet->line.text, sheet->line.length + 1);
    text->length += sheet->line.length;
    row_split(text, &sheet->heading);
    if (row_may_be_heading(&sheet->heading) && !sheet->line.has_nul) {
        return true;
    }
    sheet->heading = (row_t){0};
    return false;
}

// A title for a column of labels may be # alone. Any other row that starts with one is no heading.
static bool is_heading(const sheet_t *sheet)
{
    const row_t *const row = &sheet->row;

    return !sheet->has_queries && !sheet->line.has_nul &&
           (row->cells[0].text[0] != '#' || (row->cells[0].text[1] == '\0' && row->count > 1)) &&
           !query_from_row(row).is_valid && row_may_be_heading(row);
}

static bool says_nothing(const sheet_t *sheet)
{
    const row_t *const row = &sheet->row;

    return row->count == 0 ? row->refusal == NULL
                           : row->cells[0].text[0] == '#' && !row_is_spreadsheet_error(row) &&
                                 !is_heading(sheet);
}

static entry_t read_query(sheet_t *sheet)
{
    row_t *const row = &sheet->row;

    if (!sheet->has_queries) {
        sheet->has_queries = true;
        sheet->has_labels = heading_shows_labels(&sheet->heading, row);
    }
    if (sheet->has_labels && row->cells[0].column == 0 && cell_is_number(&row->cells[0])) {
        row_drop_first_cell(row);
    } else if (sheet->heading_line != 0 && row->count != 0 &&
               heading_leaves_doubt(&sheet->heading, row)) {
        return refuse_row(sheet, "the first number may be a row label or a pot; title the pots' "
                                 "columns as in A,B,C, put the sizes in one cell, or save the "
                                 "sheet without labels");
    }
    return entry_of_row(sheet);
}

static entry_t read_entry(sheet_t *sheet)
{
    while (!sheet->is_over && lines_read(&sheet->reader, &sheet->line)) {
        row_split(&sheet->line, &sheet->row);
        if ((!sheet->has_queries && extend_heading(sheet)) || says_nothing(sheet)) {
            continue;
        }
        if (!sheet->has_queries && heading_is_out_of_order(&sheet->heading)) {
            return refuse_sheet(
                sheet, sheet->heading_line,
                "columns are read in their order, so put the titles in the order A, B, C");
        }
        if (!is_heading(sheet)) {
            return read_query(sheet);
        }
        sheet->heading = sheet->row;
        sheet->heading_text = sheet->line;
        sheet->heading_line = sheet->reader.line_number;
        return (entry_t){.kind = ENTRY_HEADING, .line_number = sheet->heading_line};
    }
    if (!sheet->is_over && sheet->reader.is_binary) {
        return refuse_sheet(sheet, sheet->reader.line_number,
                            "the input is UTF-16 or binary; save it as UTF-8 text");
    }
    if (!sheet->is_over && sheet->heading_line != 0 && !sheet->has_queries) {
        return refuse_sheet(sheet, sheet->heading_line,
                            "the input has headings, but no query such as 3 5 4");
    }
    return (entry_t){.kind = ENTRY_END};
}

entry_t sheet_next(sheet_t *sheet)
{
    entry_t entry = sheet->is_ahead ? sheet->ahead : read_entry(sheet);

    sheet->is_ahead = entry.kind == ENTRY_HEADING;
    if (sheet->is_ahead) {
        sheet->ahead = read_entry(sheet);
        if (sheet->ahead.kind == ENTRY_QUERY) {
            entry.query = sheet->ahead.query;
        }
    }
    return entry;
}

entry_t sheet_from_words(sheet_t *sheet, char *const *words)
{
    lines_join_words(words, &sheet->line);
    row_split(&sheet->line, &sheet->row);
    return entry_of_row(sheet);
}
