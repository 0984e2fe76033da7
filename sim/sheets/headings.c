#include "headings.h"

#include <ctype.h>
#include <string.h>
#include <wctype.h>

#include "firmware/parser/parser.h"
#include "query.h"

#define GAPS L" ,;\t"

// With any signs, brackets or quotes around it.
static bool is_number(const wchar_t *first, const wchar_t *end)
{
    while (first != end && !iswalnum((wint_t)*first)) {
        first++;
    }
    while (first != end && !iswalnum((wint_t)end[-1])) {
        end--;
    }
    return first != end && first + wcsspn(first, L"0123456789.,") >= end;
}

bool cell_is_number(const cell_t *cell)
{
    return is_number(cell->text, wcschr(cell->text, '\0'));
}

static bool has_numbers_side_by_side(const wchar_t *at)
{
    int in_a_row = 0;

    while (*at != '\0' && in_a_row < 2) {
        const wchar_t *end = at + wcscspn(at, GAPS);

        in_a_row = is_number(at, end) ? in_a_row + 1 : 0;
        at = end + wcsspn(end, GAPS);
    }
    return in_a_row == 2;
}

static bool has_digits_and_no_letter(const wchar_t *text)
{
    const wchar_t *at = text;

    while (*at != '\0' && !iswalpha((wint_t)*at)) {
        at++;
    }
    return *at == '\0' && wcspbrk(text, L"0123456789") != NULL;
}

static bool starts_with_command(const wchar_t *text)
{
    char line[LINE_LENGTH_MAX + 1] = "";
    request_t request;

    (void)snprintf(line, sizeof line, "%.*ls", LINE_LENGTH_MAX, text);
    (void)pots_parse_line(line, &request);
    return request.command != COMMAND_NONE && request.command != COMMAND_PLAN;
}

// No comment looks like these: #N/A as other languages have it too, and a word that ends in ! or ?.
static bool is_surely_error(const wchar_t *word, size_t length)
{
    static const wchar_t *const others[] = {L"#NV", L"#YOK", L"#GETTING_DATA"};
    bool is_known = length == 4 && iswupper((wint_t)word[1]) && word[2] == '/';

    for (size_t i = 0; i < COUNT_OF(others); i++) {
        is_known |= wcslen(others[i]) == length && wcsncmp(word, others[i], length) == 0;
    }
    return is_known || (length > 2 && wcschr(L"!?", word[length - 1]) != NULL);
}

bool row_is_spreadsheet_error(const row_t *row)
{
    const wchar_t *const word = row->cells[0].text;
    const wchar_t *const name = word + wcsspn(word, L"#");
    size_t length = wcscspn(word, L" ");

    if (name == word || length == 1 || digits_at(name) != 0 || starts_with_command(name)) {
        return false;
    }
    if (wcscmp(word + length, L" !") == 0 || wcscmp(word + length, L" ?") == 0) { // as in French
        length += 2;
    }
    if (word[length] != '\0') {
        return is_surely_error(word, length) && digits_at(word + length + 1) != 0;
    }
    // Any other could be a comment, so it counts only beside a number or another error.
    for (const cell_t *cell = row->cells + 1; cell < row->cells + row->count; cell++) {
        if (!iswlower((wint_t)*name) &&
            (cell->text[0] == '#' || has_digits_and_no_letter(cell->text))) {
            return true;
        }
    }
    return is_surely_error(word, length);
}

bool row_may_be_heading(const row_t *row)
{
    const wchar_t *const first = row->cells[0].text;
    const wchar_t *second_word = first + wcscspn(first, L" ");
    size_t numbers = 0;

    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        numbers += has_digits_and_no_letter(cell->text);
        if (has_numbers_side_by_side(cell->text)) {
            return false;
        }
    }
    second_word = *second_word != '\0' ? second_word : row->cells[1].text;
    return numbers < 2 && digits_at(first) == 0 &&
           !(starts_with_command(first) &&
             digits_at(second_word + wcsspn(second_word, L" +-")) != 0);
}

bool heading_is_out_of_order(const row_t *heading)
{
    char order[sizeof "abc"] = "";

    for (const cell_t *cell = heading->cells; cell != heading->cells + heading->count; cell++) {
        // A cell may hold several such titles, between blanks.
        for (const wchar_t *at = cell->text; wcscspn(at, L" ") == 1;
             at += 1 + wcsspn(at + 1, L" ")) {
            const bool is_title =
                wcschr(L"ABCabc", *at) != NULL && (at[1] == '\0' || wcscspn(at + 2, L" ") <= 1);

            if (is_title && strchr(order, tolower(*at)) == NULL) {
                order[strlen(order)] = (char)tolower(*at);
            }
        }
    }
    return strlen(order) == 3 && strcmp(order, "abc") != 0;
}

// Their column is the only one without a title.
bool heading_shows_labels(const row_t *heading, const row_t *row)
{
    size_t untitled = 1; // the next column that could be

    for (const cell_t *cell = heading->cells; cell != heading->cells + heading->count; cell++) {
        untitled += cell->column == untitled;
    }
    return heading->cells[0].column == 1 && untitled == heading->width &&
           row->width == heading->width;
}

// As A and B do, or Can 1 (l) and Can 2 (l).
static bool titles_count_on(const wchar_t *first, const wchar_t *second)
{
    for (; *first != '\0' && *first == *second; first++, second++) {
    }
    return *first != '\0' && *second == *first + 1 && wcscmp(first + 1, second + 1) == 0;
}

static bool shows_pot(const row_t *heading, const row_t *row, uint8_t pots)
{
    const cell_t *title = heading->cells;

    for (uint8_t i = 0; i < pots; i++) {
        if (!cell_is_number(&row->cells[i])) {
            return false;
        }
    }
    for (; title + 1 < heading->cells + heading->count; title++) {
        if (title->column == row->cells[0].column) {
            return heading->width >= row->width && titles_count_on(title[0].text, title[1].text);
        }
    }
    return false;
}

bool heading_leaves_doubt(const row_t *heading, const row_t *row)
{
    const query_t with = query_from_row(row);

    if (!cell_is_number(&row->cells[0]) || !query_is_puzzle(&with) ||
        shows_pot(heading, row, with.request.puzzle.pots)) {
        return false;
    }

    row_t rest = *row;

    row_drop_first_cell(&rest);

    const query_t without = query_from_row(&rest);

    return query_is_puzzle(&without);
}
