#include "headings.h"

#include <string.h>
#include <wctype.h>

#include "firmware/parser/parser.h"
#include "sim/text.h"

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
    return (length == 4 && iswupper((wint_t)word[1]) && word[2] == '/') ||
           (length > 2 && wcschr(L"!?", word[length - 1]) != NULL) ||
           is_one_of(word, L"#NV #YOK #GETTING_DATA ");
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

bool heading_note_order(const row_t *heading, char order[sizeof "abc"])
{
    char found[sizeof "abc"] = "";

    for (const cell_t *cell = heading->cells; cell != heading->cells + heading->count; cell++) {
        const int letter = (int)towlower((wint_t)cell->text[0]);

        if (is_one_of(cell->text, L"a b c ") && !strchr(found, letter)) {
            found[strlen(found)] = (char)letter;
        }
    }
    if (strlen(found) == 3) {
        (void)snprintf(order, sizeof found, "%s", strcmp(found, "abc") != 0 ? found : "");
    }
    return strlen(found) == 3 && order[0] != '\0';
}

static const wchar_t *title_of(const row_t *heading, size_t column)
{
    for (const cell_t *cell = heading->cells; cell != heading->cells + heading->count; cell++) {
        if (cell->column == column) {
            return cell->text;
        }
    }
    return L"";
}

// The title may have a unit after it. A size's cell has digits, and one with more holds them all.
bool heading_has_goal_over_size(const row_t *heading, const row_t *row, uint8_t pots)
{
    for (const cell_t *cell = row->cells; cell != row->cells + row->count && pots != 0; cell++) {
        if (digits_at(cell->text) != 0) {
            if (is_one_of(title_of(heading, cell->column), L"goal target ")) {
                return heading->count > 1;
            }
            pots = cell_is_number(cell) ? (uint8_t)(pots - 1) : 0;
        }
    }
    return false;
}

bool heading_shows_labels(const row_t *heading, const row_t *row)
{
    return heading->count + 1 >= heading->width && heading->cells[0].column == 1 &&
           row->width == heading->width;
}

// As A and B do, or Can 1 (l) and Can 2 (l).
static bool titles_count_on(const wchar_t *first, const wchar_t *second)
{
    for (; *first != '\0' && *first == *second; first++, second++) {
    }
    return *first != '\0' && *second == *first + 1 && wcscmp(first + 1, second + 1) == 0;
}

bool heading_shows_pot(const row_t *heading, const row_t *row, uint8_t pots)
{
    const size_t column = row->cells[0].column;

    for (uint8_t i = 0; i < pots; i++) {
        if (!cell_is_number(&row->cells[i])) {
            return false;
        }
    }
    return heading->width >= row->width &&
           titles_count_on(title_of(heading, column), title_of(heading, column + 1));
}

bool heading_lacks_a_title(const row_t *heading, const row_t *row)
{
    return !cell_is_number(&heading->cells[0]) && row_place_of_to(heading) >= 2 &&
           row_place_of_to(row) == row_place_of_to(heading) + 1;
}

size_t row_place_of_to(const row_t *row)
{
    for (size_t place = 0; place != row->count; place++) {
        const wchar_t *const text = row->cells[place].text;

        if (is_one_of(text, L"to ") && (text[2] == '\0' || iswalpha((wint_t)text[3]))) {
            return place;
        }
    }
    return 0;
}
