#include "heading.h"

#include <string.h>

#include "kinds.h"
#include "sim/text.h"

// Splits the text, and notes its titles.
static void read_text(heading_t *heading)
{
    row_split(&heading->text, &heading->cells, ANY_DIVIDER);
    row_split(&heading->text, &heading->words, ' ');
    titles_note(&heading->titles, heading->cells.count == 1 ? &heading->words : &heading->cells);
}

// As (l),(l),(l) is, which leaves the titles above it in force.
static bool is_row_of_units(const heading_t *heading, const row_t *row)
{
    return heading->cells.count >= 2 && wcscmp(row->cells[0].text, row->cells[1].text) == 0;
}

void heading_note(heading_t *heading, const text_line_t *line, const row_t *row,
                  uint64_t line_number)
{
    heading->line_number = line_number;
    if (!is_row_of_units(heading, row)) {
        heading->text = *line;
        read_text(heading);
    }
}

bool heading_extend(heading_t *heading, const text_line_t *line)
{
    text_line_t *const text = &heading->text;

    if (!heading->cells.ends_in_quotes || text->length + 1 + line->length >= TEXT_LINE_MAX) {
        return false;
    }
    text->text[text->length++] = ' ';
    wmemcpy(text->text + text->length, line->text, line->length + 1);
    text->length += line->length;
    row_split(text, &heading->cells, ANY_DIVIDER);
    if (!row_may_be_heading(&heading->cells) || line->has_nul) {
        heading->cells = (row_t){0}; // the quote was a stray one, and the line is a row of its own
        return false;
    }
    read_text(heading);
    return true;
}

// As R and pandas write them: the first column alone has no title.
void heading_note_labels(heading_t *heading, const row_t *row)
{
    const row_t *const titles = &heading->cells;
    const bool only_first_is_empty =
        titles->cells[0].column == 1 && titles->count + 1 >= titles->width;

    heading->has_labels |= only_first_is_empty && row->width == titles->width;
}

// It may be the titles that pandas makes of numbers, as ,0,1,2.
void heading_note_refused_row(heading_t *heading, const row_t *row)
{
    if (heading->cells.count < 2 && row->count > 2) {
        heading->cells = *row;
        heading->cells.ends_in_quotes = false;
    }
}

bool heading_drop_label(const heading_t *heading, row_t *row)
{
    const bool has_label =
        heading->has_labels && row->cells[0].column == 0 && cell_is_number(&row->cells[0]);

    if (has_label) {
        memmove(row->cells, row->cells + 1, --row->count * sizeof row->cells[0]);
    }
    return has_label;
}

// Then the two are compared word by word.
static bool are_plain_lines(const heading_t *heading, const row_t *row)
{
    return heading->cells.count == 1 && row->count == 1 && !heading->has_labels;
}

static const wchar_t *title_over(const row_t *titles, size_t column)
{
    const cell_t *const title = row_cell_in(titles, column);

    return title != NULL ? title->text : L"";
}

// The title may have a unit after it. A size's cell has digits, and one with more holds them all.
static bool has_goal_over_size(const row_t *titles, const row_t *row, uint8_t pots)
{
    for (const cell_t *cell = row->cells; cell != row->cells + row->count && pots != 0; cell++) {
        if (digits_at(cell->text) != 0) {
            if (is_one_of(title_over(titles, cell->column), L"goal target amount ")) {
                return titles->count > 1;
            }
            pots = cell_is_number(cell) ? (uint8_t)(pots - 1) : 0;
        }
    }
    return false;
}

bool heading_has_goal_over_size(const heading_t *heading, const text_line_t *line, const row_t *row,
                                const query_t *query)
{
    const uint8_t pots = query->request.puzzle.pots;
    row_t words;

    if (!are_plain_lines(heading, row)) {
        return has_goal_over_size(&heading->cells, row, pots);
    }
    row_split(line, &words, ' ');
    return heading->words.count == words.count && has_goal_over_size(&heading->words, &words, pots);
}

// As A and B do, or Can 1 (l) and Can 2 (l).
static bool titles_count_on(const wchar_t *first, const wchar_t *second)
{
    for (; *first != '\0' && *first == *second; first++, second++) {
    }
    return *first != '\0' && *second == *first + 1 && wcscmp(first + 1, second + 1) == 0;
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

// The line has one number more before its `to` than the heading has titles before its own.
static bool lacks_a_title(const row_t *titles, const text_line_t *line)
{
    row_t words;

    row_split(line, &words, ' ');
    return !cell_is_number(&titles->cells[0]) && row_place_of_to(titles) >= 2 &&
           row_place_of_to(&words) == row_place_of_to(titles) + 1;
}

bool heading_may_hide_label(const heading_t *heading, const text_line_t *line, const row_t *row,
                            const query_t *query)
{
    if (heading->cells.count == 0 || !query_may_have_label(query)) {
        return false;
    }
    if (are_plain_lines(heading, row)) {
        return lacks_a_title(&heading->words, line);
    }
    return cell_is_number(&row->cells[0]) &&
           !shows_first_pot(&heading->cells, row, query->request.puzzle.pots);
}
