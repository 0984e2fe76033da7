#include "parser.h"

#include <stdbool.h>

#include "../../hal/compiler.h"

#define NUMBER_COUNT 3

typedef const uint8_t *cursor_t;

static uint8_t to_lower(uint8_t character)
{
    return character >= 'A' && character <= 'Z' ? (uint8_t)(character - 'A' + 'a') : character;
}

static bool is_digit(uint8_t character)
{
    return character >= '0' && character <= '9';
}

static bool ends_word(uint8_t character)
{
    return character == '\0' || character == ' ';
}

static bool is_separator(uint8_t character)
{
    return character == ',' || character == ';';
}

static bool is_ascii(cursor_t at)
{
    for (; *at != '\0'; at++) {
        if (*at > '~') {
            return false;
        }
    }
    return true;
}

static cursor_t skip_blanks(cursor_t at)
{
    while (*at == ' ') {
        at++;
    }
    return at;
}

static cursor_t skip_word(cursor_t at)
{
    while (!ends_word(*at)) {
        at++;
    }
    return at;
}

// Whether the text starts with that whole word, in any letter case.
static bool is_word(cursor_t at, const FLASH char *word)
{
    for (; *word != '\0'; word++, at++) {
        if (to_lower(*at) != (uint8_t)*word) {
            return false;
        }
    }
    return ends_word(*at);
}

static command_t command_at(cursor_t at)
{
    if (*at == '\0') {
        return COMMAND_NONE;
    }
    if (is_word(at, FLASH_TEXT("count"))) {
        return COMMAND_COUNT;
    }
    if (is_word(at, FLASH_TEXT("show"))) {
        return COMMAND_SHOW;
    }
    if (is_word(at, FLASH_TEXT("help")) || is_word(at, FLASH_TEXT("?"))) {
        return COMMAND_HELP;
    }
    return is_word(at, FLASH_TEXT("info")) ? COMMAND_INFO : COMMAND_PLAN;
}

// A number above LITRES_MAX stays above it, however many digits follow.
static cursor_t read_digits(cursor_t at, uint32_t *number)
{
    uint32_t value = 0;

    for (; is_digit(*at); at++) {
        value = value <= LITRES_MAX / 10 ? value * 10 + (uint8_t)(*at - '0') : UINT32_MAX;
    }
    *number = value;
    return at;
}

// Judges the character at which a number's digits stopped.
static status_t check_number_end(uint8_t character, bool has_digits)
{
    if (ends_word(character) || is_separator(character)) {
        return has_digits ? STATUS_OK : STATUS_NUMBER_MISSING;
    }
    if (character == '-' || character == '+') {
        return STATUS_NUMBER_HAS_SIGN;
    }
    return character == '.' ? STATUS_NUMBER_HAS_POINT : STATUS_NUMBER_HAS_TEXT;
}

static status_t read_numbers(cursor_t at, request_t *request)
{
    puzzle_t *puzzle = &request->puzzle;
    uint8_t gaps[NUMBER_COUNT - 1];

    for (uint8_t i = 0; i < NUMBER_COUNT; i++) {
        if (i != 0) {
            gaps[i - 1] = is_separator(*at) ? *at++ : ' ';
            at = skip_blanks(at);
        }

        const cursor_t end = read_digits(at, i < 2 ? &puzzle->capacity[i] : &puzzle->target);
        const status_t status = check_number_end(*end, end != at);

        if (status != STATUS_OK) {
            request->culprit = (char)('A' + i);
            return status;
        }
        at = skip_blanks(end);
    }
    if (gaps[0] != gaps[1]) {
        return STATUS_MIXED_SEPARATORS;
    }
    return *at == '\0' ? STATUS_OK : STATUS_TEXT_AFTER_NUMBERS;
}

static status_t check_ranges(request_t *request)
{
    for (uint8_t pot = 0; pot < 2; pot++) {
        const uint32_t capacity = request->puzzle.capacity[pot];

        if (capacity == 0 || capacity > LITRES_MAX) {
            request->culprit = (char)('A' + pot);
            return STATUS_CAPACITY_OUT_OF_RANGE;
        }
    }
    request->culprit = 'C';
    return request->puzzle.target > LITRES_MAX ? STATUS_TARGET_OUT_OF_RANGE : STATUS_OK;
}

status_t parse_line(const line_t *line, request_t *request)
{
    if (!is_ascii(line->text)) {
        return STATUS_NOT_ASCII;
    }

    cursor_t rest = skip_blanks(line->text);

    request->command = command_at(rest);
    if (request->command != COMMAND_PLAN) {
        rest = skip_blanks(skip_word(rest));
    } else if (to_lower(*rest) >= 'a' && to_lower(*rest) <= 'z') {
        return STATUS_UNKNOWN_COMMAND;
    }
    if (request->command < COMMAND_PLAN) {
        return *rest == '\0' ? STATUS_OK : STATUS_TEXT_AFTER_COMMAND;
    }

    // The form first: in "1,000 2,000 5" the fault is the comma, not that B is 000.
    const status_t status = read_numbers(rest, request);

    return status == STATUS_OK ? check_ranges(request) : status;
}
