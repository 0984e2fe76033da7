// Reads the words and the lists of numbers in a line.
#ifndef SCANNER_H
#define SCANNER_H

#include "../../hal/compiler.h"
#include "../puzzle/puzzle.h"
#include "status.h"

// Between calls, `at` is on the line's NUL or on a character that is no blank.
typedef struct {
    const uint8_t *at;
    culprit_t number; // the one read last
    bool sizes_have_commas;
    uint8_t alls; // how often the goal says `all`
    uint8_t position_of_all;
} scanner_t;

// The scanner must be zeroed.
void scanner_start(scanner_t *scanner, const uint8_t *text);

bool scanner_at_end(const scanner_t *scanner);
bool scanner_at_letter(const scanner_t *scanner);

// Takes these lower-case words if they come next: whole, in any case, with any blanks between.
bool scanner_take(scanner_t *scanner, const FLASH char *words);

void scanner_skip_word(scanner_t *scanner);

// The number that the next list would be if its commas marked thousands, or else UINT32_MAX.
uint32_t scanner_peek_thousands(const scanner_t *scanner);

// Reads numbers into the pots' sizes, levels or goals, and leaves their count in number.position.
// LIST_ABC is three sizes. Any other list ends at a word or the line's end, and a count above
// POTS_MAX means too many. A number above LITRES_MAX stays above it. A goal of _ or * is
// ANY_LEVEL, and one of `all` is 0.
status_t scanner_read_list(scanner_t *scanner, list_t list, pot_t pots[POTS_MAX]);

#endif
