#include "sheet.h"

#include "kinds.h"

static entry_t refuse_sheet(sheet_t *sheet, uint64_t line_number, const char *refusal)
{
    sheet->part = SHEET_REFUSED;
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

    return query.refusal != NULL ? refuse_row(sheet, query.refusal)
                                 : (entry_t){ENTRY_QUERY, sheet->reader.line_number, query};
}

static bool is_above_queries(const sheet_t *sheet)
{
    return sheet->part < SHEET_AT_QUERIES;
}

// A title for a column of labels may be # alone. Any other row that starts with one is no heading.
static bool is_heading(const sheet_t *sheet)
{
    const row_t *const row = &sheet->row;
    const wchar_t *const first = row->cells[0].text;
    const bool may_start_heading = first[0] != '#' || (first[1] == '\0' && row->count > 1);

    return is_above_queries(sheet) && may_start_heading && !sheet->line.has_nul &&
           !query_from_row(row).is_valid && heading_admits(&sheet->heading, row);
}

static bool is_empty_or_comment(const row_t *row)
{
    return row->count == 0 ? row->refusal == NULL
                           : row->cells[0].text[0] == '#' && !row_is_spreadsheet_error(row);
}

static entry_t read_by_titles(sheet_t *sheet)
{
    const char *const refusal = sheet->row.refusal != NULL
                                    ? sheet->row.refusal
                                    : columns_pick_cells(&sheet->heading.columns, &sheet->row);

    return refusal != NULL ? refuse_row(sheet, refusal) : entry_of_row(sheet);
}

// Where the heading leaves that reading in doubt, the row or the sheet is refused.
static entry_t read_in_order(sheet_t *sheet, bool had_label)
{
    const heading_t *const heading = &sheet->heading;
    const entry_t entry = entry_of_row(sheet);
    const query_t *const query = &entry.query;

    if (!query->is_valid && heading->line_number != 0 && query_may_have_label(query)) {
        return refuse_row(sheet,
                          "the row has a number too many; save the sheet without its column "
                          "or, if the first is a row label, leave that column's title empty");
    }
    if (!query_is_puzzle(query)) {
        return entry;
    }
    if (is_above_queries(sheet) && heading_speaks_against_order(heading, &sheet->row, query)) {
        return refuse_sheet(sheet, heading->line_number,
                            "columns are read in their order, so put the goal's after the pots', "
                            "or title them A, B and Goal");
    }
    if (heading_misses_goal(heading, &sheet->row, query)) {
        return refuse_row(sheet, goal_is_missing);
    }
    if (!had_label && heading_may_hide_label(heading, &sheet->row, query)) {
        return refuse_row(sheet, "the first number may be a row label or a pot; title the pots' "
                                 "columns as in A,B,C, put the sizes in one cell, or save the "
                                 "sheet without labels");
    }
    return entry;
}

static entry_t read_row(sheet_t *sheet)
{
    const bool had_label = heading_line_up(&sheet->heading, &sheet->row);

    if (sheet->row.count != 0 && row_is_spreadsheet_error(&sheet->row)) {
        return refuse_row(sheet, "the row starts with a spreadsheet's error value; mend that cell");
    }
    switch (columns_reading_for(&sheet->heading.columns, &sheet->row)) {
    case READ_BY_TITLES:
        return read_by_titles(sheet);
    case READ_AS_TYPED:
        return entry_of_row(sheet);
    default:
        return read_in_order(sheet, had_label);
    }
}

// Until one is a query, each row still tells something of the heading.
static entry_t read_early_row(sheet_t *sheet)
{
    sheet->part = SHEET_AT_REFUSED_ROWS;
    heading_note_labels(&sheet->heading, &sheet->row);

    const entry_t entry = read_row(sheet);

    if (entry.query.is_valid) {
        sheet->part = SHEET_AT_QUERIES;
    } else {
        heading_note_refused_row(&sheet->heading, &sheet->row);
    }
    return entry;
}

static entry_t read_end(sheet_t *sheet)
{
    if (sheet->reader.is_binary) {
        return refuse_sheet(sheet, sheet->reader.line_number,
                            "the input is UTF-16 or binary; save it as UTF-8 text");
    }
    if (sheet->part == SHEET_AT_HEADINGS && sheet->heading.line_number != 0) {
        return refuse_sheet(sheet, sheet->heading.line_number,
                            "the input has headings, but no query such as 3 5 4");
    }
    return (entry_t){.kind = ENTRY_END};
}

static entry_t read_entry(sheet_t *sheet)
{
    if (sheet->part == SHEET_REFUSED) {
        return (entry_t){.kind = ENTRY_END};
    }
    while (lines_read(&sheet->reader, &sheet->line)) {
        const uint64_t line_number = sheet->reader.line_number;

        if (is_above_queries(sheet) && heading_extend(&sheet->heading, &sheet->line)) {
            continue;
        }
        row_split(&sheet->line, &sheet->row, heading_divider_for(&sheet->heading, &sheet->line));
        if (is_heading(sheet)) {
            heading_note(&sheet->heading, &sheet->line, &sheet->row, line_number);
            return (entry_t){.kind = ENTRY_HEADING, .line_number = line_number};
        }
        if (!is_empty_or_comment(&sheet->row)) {
            return is_above_queries(sheet) ? read_early_row(sheet) : read_row(sheet);
        }
    }
    return read_end(sheet);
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
    row_split(&sheet->line, &sheet->row, ANY_DIVIDER);
    return read_row(sheet);
}
