#include "titles.h"

#include <string.h>
#include <wctype.h>

#include "kinds.h"
#include "sim/text.h"

// With the commands, these are all the words that the console knows.
#define WORDS_OF_A_PUZZLE L"from to total no pour all "

enum {
    NO_TITLE = -1,
};

// A script without capitals, such as Chinese, puts no blank before a Latin letter.
static bool is_part_of_word(wchar_t character)
{
    return iswupper((wint_t)character) || iswlower((wint_t)character) ||
           iswdigit((wint_t)character);
}

// Whether the text has that word, in either case, with no letter or digit beside it.
static bool has_word(const wchar_t *text, const wchar_t *word)
{
    const size_t length = wcslen(word);

    for (const wchar_t *at = text; *at != '\0'; at++) {
        if ((at == text || !is_part_of_word(at[-1])) && wcsncasecmp(at, word, length) == 0 &&
            !is_part_of_word(at[length])) {
            return true;
        }
    }
    return false;
}

// 0 for `Jug A`, 1 for `(B)` and 2 for `goal_c`. A cell such as `A and B` is NO_TITLE.
static int title_of(const cell_t *cell)
{
    const bool has_a = has_word(cell->text, L"a");
    const bool has_b = has_word(cell->text, L"b");
    const bool has_c = has_word(cell->text, L"c");

    if (has_a + has_b + has_c != 1) {
        return NO_TITLE;
    }
    return has_a ? 0 : has_b ? 1 : 2;
}

// A sentence may have the words a, B and C too, but seldom first, or side by side.
static bool is_sentence(const titles_t *titles)
{
    size_t first = SIZE_MAX;
    size_t last = 0;

    for (int title = 0; title < TITLES; title++) {
        first = titles->column[title] < first ? titles->column[title] : first;
        last = titles->column[title] > last ? titles->column[title] : last;
    }
    return titles->divider == ' ' && first != 0 && last - first >= TITLES;
}

void titles_note(titles_t *titles, const row_t *heading)
{
    titles_t found = {.are_known = true, .divider = heading->divider};
    int times[TITLES] = {0};

    for (const cell_t *cell = heading->cells; cell != heading->cells + heading->count; cell++) {
        const int title = title_of(cell);

        if (title != NO_TITLE) {
            found.column[title] = cell->column;
            times[title]++;
        }
    }
    if (times[0] == 1 && times[1] == 1 && times[2] == 1 && !is_sentence(&found)) {
        *titles = found;
    }
}

static bool has_digit(const cell_t *cell)
{
    return wcspbrk(cell->text, DIGITS) != NULL;
}

// As a cell of its own, or among numbers. A remark such as `easy to do` has no part in that.
static bool has_to(const row_t *row)
{
    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        if (is_one_of(cell->text, L"to ") || (has_digit(cell) && has_word(cell->text, L"to"))) {
            return true;
        }
    }
    return false;
}

// As `3 5 4` or `count,3,5,4` under `A,B,C`, which were typed with no regard to the columns.
static bool is_for_the_console(const titles_t *titles, const row_t *row, bool is_query)
{
    const cell_t *const first = &row->cells[0];
    const bool has_command_under_a =
        cell_starts_with_command(first) && first->column == titles->column[0];

    if (titles->divider == ' ') {
        return is_query;
    }
    return row->width == 1 || (is_query && (row->count == 1 || has_command_under_a));
}

bool titles_govern(const titles_t *titles, const row_t *row, bool is_query)
{
    const bool are_in_order =
        titles->column[0] < titles->column[1] && titles->column[1] < titles->column[2];

    if (!titles->are_known || row->count == 0 || has_to(row)) {
        return false;
    }
    return !(are_in_order && is_for_the_console(titles, row, is_query));
}

static bool may_belong_to_query(const cell_t *cell)
{
    wchar_t word[CELL_LENGTH_MAX + 1] = L"";

    for (size_t i = 0; is_part_of_word(cell->text[i]); i++) {
        word[i] = cell->text[i];
    }
    return has_digit(cell) || cell_starts_with_command(cell) || is_one_of(word, WORDS_OF_A_PUZZLE);
}

const char *titles_pick_cells(const titles_t *titles, row_t *row)
{
    static const char *const missing[TITLES] = {"A is missing: its column is empty",
                                                "B is missing: its column is empty",
                                                "C is missing: its column is empty"};
    const cell_t *titled[TITLES];
    cell_t picked[1 + TITLES];
    size_t count = 0;

    for (int title = 0; title < TITLES; title++) {
        titled[title] = row_cell_in(row, titles->column[title]);
        if (titled[title] == NULL) {
            return missing[title];
        }
    }
    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        if (cell == titled[0] || cell == titled[1] || cell == titled[2]) {
            continue;
        }
        if (cell == row->cells && is_one_of(cell->text, L"count show trace ") &&
            wcschr(cell->text, ' ') == NULL) {
            picked[count++] = *cell;
        } else if (may_belong_to_query(cell)) {
            return "a cell beside A, B and C could be a pot, a goal or a rule; save the sheet "
                   "without its column or, if it is a row label, leave that column's title empty";
        }
    }
    for (int title = 0; title < TITLES; title++) {
        picked[count] = *titled[title];
        picked[count++].gap = (gap_t){.mark = ',', .marks = 1};
    }
    memcpy(row->cells, picked, count * sizeof picked[0]);
    row->count = count;
    return NULL;
}
