#include "sheet.h"

#include <string.h>

#include "headings.h"

#define IN_ORDER "columns are read in their order, so put "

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
    row_split(text, &sheet->heading, false);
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

// For a row that is a puzzle. Plain lines are compared word by word.
static entry_t check_against_heading(sheet_t *sheet, entry_t entry, bool has_lost_label)
{
    const uint8_t pots = entry.query.request.puzzle.pots;
    const bool is_plain = sheet->heading.count == 1 && sheet->row.count == 1 && !has_lost_label;
    const row_t *const heading = is_plain ? &sheet->heading_words : &sheet->heading;
    row_t *const row = &sheet->row;

    if (is_plain) {
        row_split(&sheet->line, row, true);
    }
    if (!sheet->has_queries && (!is_plain || heading->count == row->count) &&
        heading_has_goal_over_size(heading, row, pots)) {
        return refuse_sheet(sheet, sheet->heading_line, IN_ORDER "the goal's after the pots'");
    }
    if (!has_lost_label && query_may_have_label(&entry.query) &&
        (is_plain ? heading_lacks_a_title(heading, row)
                  : cell_is_number(&row->cells[0]) && !heading_shows_pot(heading, row, pots))) {
        return refuse_row(sheet, "the first number may be a row label or a pot; title the pots' "
                                 "columns as in A,B,C, put the sizes in one cell, or save the "
                                 "sheet without labels");
    }
    return entry;
}

// Puts the texts of three cells in the order A, B, C. The gaps between the cells stay in place.
static bool sort_by_titles(sheet_t *sheet, row_t *row)
{
    if (sheet->heading.count == 1 && row->count == 1) {
        row_split(&sheet->line, row, true);
    }

    const cell_t typed[] = {row->cells[0], row->cells[1], row->cells[2]};

    for (size_t i = 0; i < 3; i++) {
        wcscpy(row->cells[sheet->order[i] - 'a'].text, typed[i].text);
    }
    return row->count == 3;
}

static entry_t read_query(sheet_t *sheet)
{
    row_t *const row = &sheet->row;

    sheet->has_rows = true;
    sheet->has_labels |= !sheet->has_queries && heading_shows_labels(&sheet->heading, row);

    const bool has_label =
        sheet->has_labels && row->cells[0].column == 0 && cell_is_number(&row->cells[0]);

    if (has_label) {
        memmove(row->cells, row->cells + 1, --row->count * sizeof row->cells[0]);
    }
    if (sheet->order[0] != '\0' && !sort_by_titles(sheet, row)) {
        return refuse_row(sheet, "the titles are not in the order A, B, C, so give three cells");
    }

    entry_t entry = entry_of_row(sheet);
    const bool is_valid = entry.query.is_valid;

    if (query_is_puzzle(&entry.query) && sheet->heading.count != 0) {
        entry = check_against_heading(sheet, entry, has_label);
    } else if (!is_valid && sheet->heading_line != 0 && query_may_have_label(&entry.query)) {
        entry = refuse_row(sheet, "the row has a number too many; if its first is a row label, "
                                  "leave that column's title empty, or save the sheet without it");
    }
    if (!is_valid && !sheet->has_queries && sheet->heading.count < 2 && row->count > 2) {
        sheet->heading = *row; // it may be the titles that pandas makes of numbers
        sheet->heading.ends_in_quotes = false;
    }
    sheet->has_queries |= is_valid;
    return entry;
}

static entry_t read_entry(sheet_t *sheet)
{
    while (!sheet->is_over && lines_read(&sheet->reader, &sheet->line)) {
        row_split(&sheet->line, &sheet->row, false);
        if ((!sheet->has_queries && extend_heading(sheet)) || says_nothing(sheet)) {
            continue;
        }
        // A sentence may have the words a and B, but seldom starts with such a word.
        const bool has_words = sheet->heading.cells[0].text[1] == ' ' && sheet->heading.count == 1;
        const row_t *const titles = has_words ? &sheet->heading_words : &sheet->heading;

        if (!sheet->has_queries && heading_note_order(titles, sheet->order) && titles->count > 3) {
            return refuse_sheet(sheet, sheet->heading_line,
                                IN_ORDER "the titles in the order A, B, C");
        }
        if (!is_heading(sheet)) {
            return read_query(sheet);
        }
        // A row of units, as (l),(l),(l), leaves the titles above it in force.
        if (sheet->heading.count < 2 ||
            wcscmp(sheet->row.cells[0].text, sheet->row.cells[1].text) != 0) {
            sheet->heading = sheet->row;
            sheet->heading_text = sheet->line;
            row_split(&sheet->line, &sheet->heading_words, true);
        }
        sheet->heading_line = sheet->reader.line_number;
        return (entry_t){.kind = ENTRY_HEADING, .line_number = sheet->heading_line};
    }
    if (!sheet->is_over && sheet->reader.is_binary) {
        return refuse_sheet(sheet, sheet->reader.line_number,
                            "the input is UTF-16 or binary; save it as UTF-8 text");
    }
    if (!sheet->is_over && sheet->heading_line != 0 && !sheet->has_rows) {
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
    row_split(&sheet->line, &sheet->row, false);
    return entry_of_row(sheet);
}
