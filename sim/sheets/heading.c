#include "heading.h"

#include <string.h>

#include "kinds.h"
#include "roles.h"

// Such a heading has room for a puzzle, so what follows it is more likely a row than titles.
static bool has_three_titles(const heading_t *heading)
{
    return heading->kind == TITLES_IN_CELLS && heading->titles.count >= 3;
}

bool heading_admits(const heading_t *heading, const row_t *row)
{
    return row_may_be_heading(row) && !(has_three_titles(heading) && row_has_a_quantity(row));
}

// As R and pandas write the titles of rows with labels.
static bool only_first_is_empty(const row_t *titles)
{
    return titles->cells[0].column == 1 && titles->count + 1 >= titles->width;
}

// A row of units such as (l),(l),(l) leaves the titles above it in force, and so does Easy,,
static bool leaves_titles(const heading_t *heading, const row_t *row)
{
    if (row->count == 1) {
        return has_three_titles(heading);
    }
    return heading->kind >= TITLES_IN_CELLS && wcscmp(row->cells[0].text, row->cells[1].text) == 0;
}

static void take_titles(heading_t *heading, const row_t *row)
{
    heading->ends_in_quotes = row->ends_in_quotes;
    if (leaves_titles(heading, row)) {
        return;
    }
    heading->titles = *row;
    heading->kind = row->count == 1 ? TITLES_IN_WORDS : TITLES_IN_CELLS;
    if (row->count == 1 && !only_first_is_empty(row)) {
        row_split_into_words(&heading->titles);
    }
    columns_note(&heading->columns, &heading->titles);
}

void heading_note(heading_t *heading, const text_line_t *line, const row_t *row,
                  uint64_t line_number)
{
    heading->line_number = line_number;
    heading->text = *line;
    take_titles(heading, row);
}

bool heading_extend(heading_t *heading, const text_line_t *line)
{
    text_line_t *const text = &heading->text;
    row_t row;

    if (!heading->ends_in_quotes || text->length + 1 + line->length >= TEXT_LINE_MAX) {
        return false;
    }
    text->text[text->length++] = ' ';
    wmemcpy(text->text + text->length, line->text, line->length + 1);
    text->length += line->length;
    row_split(text, &row, ANY_DIVIDER);
    if (!row_may_be_heading(&row) || line->has_nul) {
        heading->ends_in_quotes = false; // the quote was a stray one, and the line is a row
        return false;
    }
    take_titles(heading, &row);
    return true;
}

void heading_note_labels(heading_t *heading, const row_t *row)
{
    heading->has_labels |=
        only_first_is_empty(&heading->titles) && row->width == heading->titles.width;
}

// It may be the titles that pandas makes of numbers, as ,0,1,2.
void heading_note_refused_row(heading_t *heading, const row_t *row)
{
    if (heading->kind < TITLES_IN_CELLS && row->count > 2 && !row->has_words) {
        heading->titles = *row;
        heading->kind = TITLES_OF_A_REFUSED_ROW;
    }
}

wchar_t heading_divider_for(const heading_t *heading, const text_line_t *line)
{
    const wchar_t divider = heading->columns.titles.divider;

    return divider != ' ' && wcschr(line->text, divider) != NULL ? divider : ANY_DIVIDER;
}

bool heading_line_up(const heading_t *heading, row_t *row)
{
    const bool has_label =
        heading->has_labels && row->cells[0].column == 0 && cell_is_number(&row->cells[0]);
    const bool blanks_divide =
        heading->titles.divider == ' ' || heading->columns.titles.divider == ' ';

    if (has_label) {
        memmove(row->cells, row->cells + 1, --row->count * sizeof row->cells[0]);
    } else if (blanks_divide && row->count == 1 && row->cells[0].refusal == NULL) {
        row_split_into_words(row);
    }
    return has_label;
}

// The titles over the row's cells that start with a digit. Returns how many those are.
static size_t titles_of_numbers(const row_t *titles, const row_t *row,
                                const wchar_t *found[CELLS_MAX])
{
    size_t count = 0;

    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        if (digits_at(cell->text) != 0) {
            found[count++] = title_over(titles, cell->column);
        }
    }
    return count;
}

// Each size has a cell, or the first cell with a digit holds them all.
static size_t cells_of_sizes(const row_t *row, uint8_t pots)
{
    size_t count = 0;

    for (const cell_t *cell = row->cells; cell != row->cells + row->count && count < pots; cell++) {
        count += digits_at(cell->text) != 0;
        if (count != 0 && !cell_is_number(cell)) {
            break;
        }
    }
    return count;
}

static bool are_twins(const wchar_t *one, const wchar_t *other)
{
    return titles_count_on(one, other) || titles_count_on(other, one);
}

// As in Ziel;Krug 1;Krug 2, the two titles that belong together are not the first two.
static bool last_is_a_pots(const wchar_t *const of[3])
{
    return *of[0] != '\0' && !are_twins(of[0], of[1]) &&
           (are_twins(of[1], of[2]) || are_twins(of[0], of[2]));
}

bool heading_speaks_against_order(const heading_t *heading, const row_t *row, const query_t *query)
{
    const row_t *const titles = &heading->titles;
    const wchar_t *of[CELLS_MAX];
    const size_t numbers = titles_of_numbers(titles, row, of);
    const size_t sizes = cells_of_sizes(row, query->request.puzzle.pots);
    // Any sentence has words, so they count as titles only if each has a column.
    const bool line_up = titles->divider != ' ' || titles->width == row->width;

    if (numbers == 0 || titles->count < 2 || !line_up) {
        return false;
    }
    for (size_t size = 0; size < sizes && size < numbers; size++) {
        if (title_of(of[size]).speaks_of_goal && !title_of(of[numbers - 1]).speaks_of_goal) {
            return true;
        }
    }
    return numbers == 3 && query->request.is_abc && heading->kind != TITLES_OF_A_REFUSED_ROW &&
           last_is_a_pots(of);
}

bool heading_misses_goal(const heading_t *heading, const row_t *row, const query_t *query)
{
    const row_t *const titles = &heading->titles;

    if (!has_three_titles(heading) || !query->request.is_abc || row->count < 3 || row->has_words) {
        return false;
    }
    for (const cell_t *title = titles->cells; title != titles->cells + titles->count; title++) {
        if (title_of(title->text).role == ROLE_GOAL && row_cell_in(row, title->column) == NULL) {
            return true;
        }
    }
    return false;
}

// Each size has a cell, and the first two have titles that count on.
static bool shows_first_pot(const row_t *titles, const row_t *row, uint8_t pots)
{
    const size_t column = row->cells[0].column;

    for (uint8_t i = 0; i < pots; i++) {
        if (!cell_is_number(&row->cells[i])) {
            return false;
        }
    }
    return titles->width >= row->width &&
           titles_count_on(title_over(titles, column), title_over(titles, column + 1));
}

// The row has one number more before its `to` than the heading has titles before its own.
static bool lacks_a_title(const row_t *titles, const row_t *row)
{
    return !cell_is_number(&titles->cells[0]) && row_place_of_to(titles) >= 2 &&
           row_place_of_to(row) == row_place_of_to(titles) + 1;
}

bool heading_may_hide_label(const heading_t *heading, const row_t *row, const query_t *query)
{
    if (heading->kind == TITLES_NONE || !query_may_have_label(query)) {
        return false;
    }
    if (row->has_words) {
        return lacks_a_title(&heading->titles, row);
    }
    return cell_is_number(&row->cells[0]) &&
           !shows_first_pot(&heading->titles, row, query->request.puzzle.pots);
}
