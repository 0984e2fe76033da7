#include "scanner.h"

#include <stddef.h>

static uint8_t to_lower(uint8_t character)
{
    return character >= 'A' && character <= 'Z' ? (uint8_t)(character - 'A' + 'a') : character;
}

const uint8_t *pots_skip_blanks(const uint8_t *at)
{
    while (*at == ' ' || *at == '\t') {
        at++;
    }
    return at;
}

bool pots_scanner_at_letter(const scanner_t *scanner)
{
    const uint8_t lower = to_lower(*scanner->at);

    return lower >= 'a' && lower <= 'z';
}

const uint8_t *pots_scanner_match(const scanner_t *scanner, const FLASH char *words)
{
    const uint8_t *at = scanner->at;

    for (; *words != '\0'; words++) {
        if (*words == ' ' && ends_word(*at)) {
            at = pots_skip_blanks(at);
        } else if (to_lower(*at++) != (uint8_t)*words) {
            return NULL;
        }
    }
    return at;
}

bool pots_scanner_take(scanner_t *scanner, const FLASH char *words)
{
    const uint8_t *after = pots_scanner_match(scanner, words);

    if (after == NULL || !ends_word(*after)) {
        return false;
    }
    scanner_go_to(scanner, after);
    return true;
}

void pots_scanner_skip_word(scanner_t *scanner)
{
    const uint8_t *at = scanner->at;

    while (!ends_word(*at)) {
        at++;
    }
    scanner_go_to(scanner, at);
}
