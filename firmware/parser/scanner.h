// Steps through the words of a line.
#ifndef SCANNER_H
#define SCANNER_H

#include <stdbool.h>
#include <stdint.h>

#include "../../hal/compiler.h"

typedef struct {
    const uint8_t *at; // never on a blank or a tab
} scanner_t;

const uint8_t *pots_skip_blanks(const uint8_t *at);

static inline bool ends_word(uint8_t character)
{
    return character <= ' ';
}

static inline bool is_separator(uint8_t character)
{
    return character == ',' || character == ';';
}

static inline void scanner_go_to(scanner_t *scanner, const uint8_t *text)
{
    scanner->at = pots_skip_blanks(text);
}

static inline bool scanner_at_end(const scanner_t *scanner)
{
    return *scanner->at < ' ';
}

bool pots_scanner_at_letter(const scanner_t *scanner);

// The place after these lower-case words if they come next, in any case and with any blanks
// between. Otherwise NULL.
const uint8_t *pots_scanner_match(const scanner_t *scanner, const FLASH char *words);

// Takes such words, if a blank or the line's end follows them.
bool pots_scanner_take(scanner_t *scanner, const FLASH char *words);

void pots_scanner_skip_word(scanner_t *scanner);

#endif
