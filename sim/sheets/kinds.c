#include "kinds.h"

#include <wctype.h>

#include "firmware/parser/parser.h"
#include "sim/text.h"

#define GAPS L" ,;\t"

static bool is_number(const wchar_t *first, const wchar_t *end)
{
    while (first != end && !iswalnum((wint_t)*first)) {
        first++;
    }
    while (first != end && !iswalnum((wint_t)end[-1])) {
        end--;
    }
    return first != end && first + wcsspn(first, DIGITS ".,") >= end;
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
    return *at == '\0' && wcspbrk(text, DIGITS) != NULL;
}

static bool starts_with_command(const wchar_t *text)
{
    char line[LINE_LENGTH_MAX + 1] = "";
    request_t request;

    (void)snprintf(line, sizeof line, "%.*ls", LINE_LENGTH_MAX, text);
    (void)pots_parse_line(line, &request);
    return request.command != COMMAND_NONE && request.command != COMMAND_PLAN;
}

bool cell_starts_with_command(const cell_t *cell)
{
    return starts_with_command(cell->text);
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
