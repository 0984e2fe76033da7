#include "list_parser.h"

#include <stddef.h>

static bool is_digit(uint8_t character)
{
    return character >= '0' && character <= '9';
}

// A number above LITRES_MAX stays above it.
NOINLINE static uint32_t append_digit(uint32_t number, uint8_t digit)
{
    return number <= LITRES_MAX / 10 ? number * 10 + (uint8_t)(digit - '0') : LITRES_MAX + 1;
}

static const uint8_t *match_all(const scanner_t *scanner, list_kind_t kind)
{
    return kind == LIST_GOAL ? pots_scanner_match(scanner, FLASH_TEXT("all")) : NULL;
}

static status_t read_entry(scanner_t *scanner, list_kind_t kind, uint32_t *entry)
{
    const uint8_t *const after_all = match_all(scanner, kind);
    const uint8_t *at = scanner->at;
    uint32_t value = 0;

    if (after_all != NULL) {
        value = EVERY_AMOUNT;
        at = after_all;
    } else if (kind == LIST_GOAL && (*at == '_' || *at == '*')) {
        value = ANY_LEVEL;
        at++;
    } else {
        for (; is_digit(*at); at++) {
            value = append_digit(value, *at);
        }
    }
    *entry = value;
    if (*at == '-' || *at == '+') {
        return STATUS_NUMBER_HAS_SIGN;
    }
    if (!ends_word(*at) && !is_separator(*at)) {
        return *at == '.' ? STATUS_NUMBER_HAS_POINT : STATUS_NUMBER_HAS_TEXT;
    }
    if (at == scanner->at) {
        return kind == LIST_ABC ? STATUS_ABC_MISSING : STATUS_NUMBER_MISSING;
    }
    scanner_go_to(scanner, at);
    return STATUS_OK;
}

NOINLINE static bool list_ends(const scanner_t *scanner, list_kind_t kind, uint8_t count)
{
    if (kind == LIST_ABC) {
        return count == POSITION_OF_C;
    }
    return scanner_at_end(scanner) ||
           (pots_scanner_at_letter(scanner) && match_all(scanner, kind) == NULL);
}

status_t pots_parse_list(scanner_t *scanner, list_kind_t kind, list_t *list, culprit_t *culprit)
{
    bool mixed = false;

    *culprit = (culprit_t){kind, 1};
    list->count = 0;
    if (list_ends(scanner, kind, 0)) {
        return STATUS_NUMBER_MISSING;
    }
    for (uint32_t *entry = list->entry; ++list->count <= POTS_MAX; culprit->position++) {
        const status_t status = read_entry(scanner, kind, entry++);
        uint8_t separator = ' ';

        if (status != STATUS_OK) {
            return status;
        }
        if (list_ends(scanner, kind, list->count)) {
            break;
        }
        if (is_separator(*scanner->at)) {
            separator = *scanner->at;
            scanner_go_to(scanner, scanner->at + 1);
            if (list_ends(scanner, kind, list->count)) {
                return STATUS_SEPARATOR_AT_END;
            }
        }
        mixed |= list->count > 1 && separator != list->separator;
        list->separator = separator;
    }
    return mixed ? STATUS_MIXED_SEPARATORS : STATUS_OK;
}

uint32_t pots_list_as_one_number(const uint8_t *first, const uint8_t *end, bool commas_make_lists)
{
    const uint8_t *at = first;
    uint32_t number = 0;
    uint8_t digits = 0; // of the current group
    bool has_mark = false;
    bool is_likely = false;

    for (;; at++) {
        if (is_digit(*at) && digits < 3) {
            number = append_digit(number, *at);
            digits++;
        } else if ((*at == ',' || *at == ' ') && is_digit(at[1]) && (digits == 3 || !has_mark)) {
            is_likely |= *at == ',' ? !commas_make_lists : at[1] == '0';
            has_mark = true;
            digits = 0;
        } else {
            break;
        }
    }
    return is_likely && digits == 3 && *first != '0' && pots_skip_blanks(at) == end ? number
                                                                                    : UINT32_MAX;
}
