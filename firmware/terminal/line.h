// A line of input, as the editor hands it to the parser.
#ifndef LINE_H
#define LINE_H

#include <stdint.h>

#include "../../hal/compiler.h"

// A terminal's width, and twice what the longest query needs.
#define LINE_LENGTH_MAX      80
#define LINE_LENGTH_MAX_TEXT STRINGIFY(LINE_LENGTH_MAX)
_Static_assert(LINE_LENGTH_MAX < UINT8_MAX, "a line's length is a byte");

// Printable ASCII, with a byte above 0x7F for any other character, and a NUL at the end.
typedef struct {
    uint8_t text[LINE_LENGTH_MAX + 1];
} line_t;

#endif
