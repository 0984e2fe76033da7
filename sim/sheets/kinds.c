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

bool cell_has_a_list(const cell_t *cell)
{
    const wchar_t *at = cell->text;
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

// The parser names a line's command even if it refuses the rest.
static request_t request_in(const wchar_t *text)
{
    char line[LINE_LENGTH_MAX + 1] = "";
    request_t request;

    (void)snprintf(line, sizeof line, "%.*ls", LINE_LENGTH_MAX, text);
    (void)pots_parse_line(line, &request);
    return request;
}

static bool has_command(const request_t *request)
{
    return request->command != COMMAND_NONE && request->command != COMMAND_PLAN;
}

static bool starts_with_command(const wchar_t *text)
{
    const request_t request = request_in(text);

    return has_command(&request);
}

bool cell_starts_with_command(const cell_t *cell)
{
    return starts_with_command(cell->text);
}

bool cell_is_command_for_a_puzzle(const cell_t *cell)
{
    const request_t request = request_in(cell->text);

    return has_command(&request) && request.takes != TAKES_NOTHING &&
           wcschr(cell->text, ' ') == NULL;
}

// It starts with a number, as 4, -3 and 3.5L do. A date or a time has more digits after that.
static bool is_quantity(const wchar_t *at)
{
    at += wcsspn(at, L"+-(");

    const size_t whole = digits_at(at);

    at += whole;
    if (*at == '.' || *at == ',') {
        at += 1 + digits_at(at + 1);
    }
    return whole != 0 && wcspbrk(at, DIGITS) == NULL;
}

bool row_has_a_quantity(const row_t *row)
{
    for (const cell_t *cell = row->cells; cell != row->cells + row->count; cell++) {
        if (is_quantity(cell->text)) {
            return true;
        }
    }
    return false;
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
        if (cell_has_a_list(cell)) {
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
