#include "columns.h"

#include <string.h>

#include "kinds.h"
#include "roles.h"

enum {
    LETTER_C = 2,
};

const char goal_is_missing[] = "the goal is missing: its column is empty";

// Where a heading has one role.
typedef struct {
    size_t times;
    size_t column;
} found_t;

// A sentence may have the words a, B and C too, but seldom first, or side by side.
static bool is_sentence(const row_t *titles, const found_t *found, size_t count)
{
    size_t first = SIZE_MAX;
    size_t last = 0;

    for (size_t i = 0; i < count; i++) {
        first = found[i].column < first ? found[i].column : first;
        last = found[i].column > last ? found[i].column : last;
    }
    return titles->divider == ' ' && first != 0 && last - first >= count;
}

void columns_note(columns_t *columns, const row_t *titles)
{
    found_t found[LETTERS_MAX + 1] = {0};
    found_t goal = {0};
    size_t letters = 0; // from A on, each once

    for (const cell_t *cell = titles->cells; cell != titles->cells + titles->count; cell++) {
        const title_t title = title_of(cell->text);

        if (title.role == ROLE_LETTER || title.role == ROLE_GOAL) {
            found_t *const place = title.role == ROLE_GOAL ? &goal : &found[title.letter];

            *place = (found_t){place->times + 1, cell->column};
        }
    }
    while (found[letters].times == 1) {
        letters++;
    }

    const bool has_goal = goal.times == 1 && letters >= 2;
    const size_t count = has_goal ? letters + 1 : LETTER_C + 1;

    if (has_goal) {
        found[letters] = goal;
    }
    if ((has_goal || letters > LETTER_C) && !is_sentence(titles, found, count)) {
        *columns = (columns_t){.count = count, .goal_is_c = !has_goal, .titles = *titles};
        for (size_t i = 0; i < count; i++) {
            columns->column[i] = found[i].column;
        }
    }
}

static bool is_under_aside(const columns_t *columns, const cell_t *cell)
{
    return title_of(title_over(&columns->titles, cell->column)).role == ROLE_ASIDE;
}

// At a cell's start, or among numbers. It is a mere word in `easy to do`, and so it is in `5 to 6`
// under an aside.
static bool has_to(const columns_t *columns, const row_t *row)
{
    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        const bool is_among_numbers =
            find_word(cell->text, L"to ") != NULL && wcspbrk(cell->text, DIGITS) != NULL;

        if (is_one_of(cell->text, L"to ") ||
            (is_among_numbers && (row->count == 1 || !is_under_aside(columns, cell)))) {
            return true;
        }
    }
    return false;
}

static bool are_in_order(const columns_t *columns)
{
    for (size_t i = 1; i < columns->count; i++) {
        if (columns->column[i - 1] > columns->column[i]) {
            return false;
        }
    }
    return true;
}

// As `3 5 4` or `count,3,5,4` under `A,B,C`, which were typed with no regard to the columns. Blanks
// cannot mark an empty cell, so there any row that is too short was typed so.
static bool is_for_the_console(const columns_t *columns, const row_t *row)
{
    const cell_t *const first = &row->cells[0];
    const bool has_command = cell_starts_with_command(first);

    if (has_command && first->column == columns->column[0]) {
        return true;
    }
    if (columns->titles.divider == ' ') {
        return row->width <= columns->column[columns->count - 1];
    }
    return row->count == 1 && (row->width == 1 || has_command || cell_has_a_list(first));
}

reading_t columns_reading_for(const columns_t *columns, const row_t *row)
{
    if (columns->count == 0 || row->count == 0 || has_to(columns, row)) {
        return READ_IN_ORDER;
    }
    return are_in_order(columns) && is_for_the_console(columns, row) ? READ_AS_TYPED
                                                                     : READ_BY_TITLES;
}

static bool speaks_of_rules(const wchar_t *text)
{
    return find_word(text, L"tap ") != NULL ||
           (find_word(text, L"pour ") != NULL && find_word(text, L"only ") != NULL);
}

// So could the `no` under a title such as `Tap`.
static bool could_be_a_rule(const columns_t *columns, const cell_t *cell)
{
    return speaks_of_rules(cell->text) || find_word(cell->text, L"from total all ") == cell->text ||
           speaks_of_rules(title_over(&columns->titles, cell->column));
}

// R writes labels with no room for them in the heading. Each number then stands one column to the
// right of its title, which may be under an aside.
static bool may_have_slipped(const columns_t *columns, const row_t *row, const cell_t *cell)
{
    for (size_t i = 0; i < columns->count; i++) {
        if (cell->column == columns->column[i] + 1) {
            return row->cells[row->count - 1].column >= columns->titles.width;
        }
    }
    return false;
}

// For a cell that is not in the puzzle's columns. Returns NULL if it may be left out.
static const char *why_not_left_out(const columns_t *columns, const row_t *row, const cell_t *cell)
{
    if (could_be_a_rule(columns, cell)) {
        return "a cell beside the puzzle could be a rule; save the sheet without its column, or "
               "write the row as in 8 5 3 to 4 no tap";
    }
    if (digits_at(cell->text) == 0) {
        return NULL;
    }
    if (!is_under_aside(columns, cell)) {
        return "a number beside the puzzle could be a pot or a goal; title its column Goal, or id "
               "if it is a row label, or note";
    }
    return may_have_slipped(columns, row, cell)
               ? "the row has more cells than titles, so its first may be a row label; give each "
                 "column a title"
               : NULL;
}

static const char *missing(const columns_t *columns, size_t place)
{
    static const char *const letters[LETTERS_MAX] = {
        "A is missing: its column is empty", "B is missing: its column is empty",
        "C is missing: its column is empty", "D is missing: its column is empty",
        "E is missing: its column is empty", "F is missing: its column is empty"};

    return place + 1 < columns->count || columns->goal_is_c ? letters[place] : goal_is_missing;
}

static bool is_picked(const columns_t *columns, const row_t *row, const cell_t *cell)
{
    for (size_t i = 0; i < columns->count; i++) {
        if (row_cell_in(row, columns->column[i]) == cell) {
            return true;
        }
    }
    return false;
}

const char *columns_pick_cells(const columns_t *columns, row_t *row)
{
    cell_t picked[1 + LETTERS_MAX + 2]; // a command, the sizes, `to` and the goal
    size_t count = 0;

    if (cell_is_command_for_a_puzzle(row->cells) && !is_picked(columns, row, row->cells)) {
        picked[count++] = row->cells[0];
    }
    for (size_t i = 0; i < columns->count; i++) {
        const cell_t *const cell = row_cell_in(row, columns->column[i]);

        if (cell == NULL) {
            return missing(columns, i);
        }
        if (i > LETTER_C && i + 1 == columns->count) { // `A B C` needs none
            picked[count++] = (cell_t){.text = L"to"};
        }
        picked[count] = *cell;
        picked[count++].gap = (gap_t){.mark = ',', .marks = 1};
    }
    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        const char *const refusal =
            is_picked(columns, row, cell) ? NULL : why_not_left_out(columns, row, cell);

        if (refusal != NULL) {
            return refusal;
        }
    }
    memcpy(row->cells, picked, count * sizeof picked[0]);
    row->count = count;
    return NULL;
}
