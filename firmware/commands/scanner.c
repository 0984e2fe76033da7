#include "scanner.h"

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

static const uint8_t *skip_blanks(const uint8_t *at)
{
    while (*at == ' ') {
        at++;
    }
    return at;
}

void scanner_start(scanner_t *scanner, const uint8_t *text)
{
    scanner->at = skip_blanks(text);
}

bool scanner_at_end(const scanner_t *scanner)
{
    return *scanner->at == '\0';
}

bool scanner_at_letter(const scanner_t *scanner)
{
    const uint8_t lower = to_lower(*scanner->at);

    return lower >= 'a' && lower <= 'z';
}

bool scanner_take(scanner_t *scanner, const FLASH char *words)
{
    const uint8_t *at = scanner->at;

    for (; *words != '\0'; words++) {
        if (to_lower(*at) != (uint8_t)*words) {
            return false;
        }
        at = *at == ' ' ? skip_blanks(at) : at + 1;
    }
    if (!ends_word(*at)) {
        return false;
    }
    scanner_start(scanner, at);
    return true;
}

void scanner_skip_word(scanner_t *scanner)
{
    const uint8_t *at = scanner->at;

    while (!ends_word(*at)) {
        at++;
    }
    scanner_start(scanner, at);
}

// A number above LITRES_MAX stays above it.
NOINLINE static uint32_t append_digit(uint32_t number, uint8_t digit)
{
    return number <= LITRES_MAX / 10 ? number * 10 + (uint8_t)(digit - '0') : LITRES_MAX + 1;
}

NOINLINE uint32_t scanner_peek_thousands(const scanner_t *scanner)
{
    const uint8_t *at = scanner->at;
    uint32_t number = 0;
    uint8_t digits = 0; // of the current group
    bool has_comma = false;

    for (;; at++) {
        if (is_digit(*at) && digits < 3) {
            number = append_digit(number, *at);
            digits++;
        } else if (*at == ',' && (digits == 3 || !has_comma)) {
            has_comma = true;
            digits = 0;
        } else {
            break;
        }
    }

    const bool is_whole_list = ends_word(*at) && *skip_blanks(at) != ',';

    return is_whole_list && has_comma && digits == 3 && *scanner->at > '0' ? number : UINT32_MAX;
}

static bool is_at_all(const scanner_t *scanner)
{
    const uint8_t *at = scanner->at;

    return scanner->number.list == LIST_GOAL && to_lower(at[0]) == 'a' && to_lower(at[1]) == 'l' &&
           to_lower(at[2]) == 'l';
}

static status_t read_number(scanner_t *scanner, uint32_t *number)
{
    const uint8_t *at = scanner->at;
    uint32_t value = 0;

    if (scanner->number.list == LIST_GOAL && (*at == '_' || *at == '*')) {
        value = ANY_LEVEL;
        at++;
    } else if (is_at_all(scanner)) {
        scanner->alls++;
        scanner->position_of_all = scanner->number.position;
        at += sizeof "all" - 1;
    } else {
        for (; is_digit(*at); at++) {
            value = append_digit(value, *at);
        }
    }
    *number = value;
    if (*at == '-' || *at == '+') {
        return STATUS_NUMBER_HAS_SIGN;
    }
    if (!ends_word(*at) && !is_separator(*at)) {
        return *at == '.' ? STATUS_NUMBER_HAS_POINT : STATUS_NUMBER_HAS_TEXT;
    }
    if (at == scanner->at) {
        return scanner->number.list == LIST_ABC ? STATUS_ABC_MISSING : STATUS_NUMBER_MISSING;
    }
    scanner_start(scanner, at);
    return STATUS_OK;
}

static uint32_t *field_for(list_t list, pot_t *pot)
{
    if (list == LIST_GOAL) {
        return &pot->goal;
    }
    return list == LIST_LEVELS ? &pot->level : &pot->size;
}

static bool list_ends(const scanner_t *scanner)
{
    if (scanner->number.list == LIST_ABC) {
        return scanner->number.position == POSITION_OF_C;
    }
    return scanner_at_end(scanner) || (scanner_at_letter(scanner) && !is_at_all(scanner));
}

status_t scanner_read_list(scanner_t *scanner, list_t list, pot_t pots[POTS_MAX])
{
    uint8_t *const position = &scanner->number.position;
    uint8_t last_gap = 0;
    bool mixed = false;

    scanner->number = (culprit_t){list, 1};
    if (list_ends(scanner)) {
        return STATUS_NUMBER_MISSING;
    }
    for (pot_t *pot = pots; *position <= POTS_MAX; ++*position, pot++) {
        const status_t status = read_number(scanner, field_for(list, pot));

        if (status != STATUS_OK) {
            return status;
        }
        if (list_ends(scanner)) {
            break;
        }

        uint8_t gap = ' ';

        if (is_separator(*scanner->at)) {
            gap = *scanner->at;
            scanner_start(scanner, scanner->at + 1);
            if (list_ends(scanner)) {
                return STATUS_SEPARATOR_AT_END;
            }
        }
        mixed |= last_gap != 0 && gap != last_gap;
        last_gap = gap;
    }
    if (list == LIST_SIZES) {
        scanner->sizes_have_commas = last_gap == ',';
    }
    return mixed ? STATUS_MIXED_SEPARATORS : STATUS_OK;
}
