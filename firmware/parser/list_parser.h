// Reads a list of numbers: the sizes, the starting levels, the goal, or A B C.
#ifndef LIST_PARSER_H
#define LIST_PARSER_H

#include "../puzzle/puzzle.h"
#include "scanner.h"
#include "status.h"

// In a goal, _ and * are read as ANY_LEVEL, and the word `all` as this.
#define EVERY_AMOUNT (ANY_LEVEL - 1)

_Static_assert(POTS_MAX >= POSITION_OF_C, "a list holds A B C");

typedef struct {
    uint32_t entry[POTS_MAX]; // a number above LITRES_MAX stays above it
    uint8_t count;            // one above POTS_MAX means too many
    uint8_t separator;        // a blank, a comma or a semicolon
} list_t;

// LIST_ABC ends after C, and any other list at a word or at the line's end. The culprit is set to
// each number as it is read.
status_t pots_parse_list(scanner_t *scanner, list_kind_t kind, list_t *list, culprit_t *culprit);

// The number that a list's text could well be, as 1,000 or 1 000 could, or else UINT32_MAX. With
// blanks that takes a later group that starts with a zero, as no entry of a list would.
uint32_t pots_list_as_one_number(const uint8_t *first, const uint8_t *end, bool commas_make_lists);

#endif
