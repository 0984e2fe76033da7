// A line of input, as the editor hands it over.
#ifndef LINE_H
#define LINE_H

#include <stdbool.h>
#include <stdint.h>

#include "../../hal/compiler.h"

// A terminal's width.
#define LINE_LENGTH_MAX      80
#define LINE_LENGTH_MAX_TEXT STRINGIFY(LINE_LENGTH_MAX)
_Static_assert(LINE_LENGTH_MAX < UINT8_MAX, "a line's length is a byte");

typedef struct {
    // Printable ASCII, with a byte above 0x7F for any other character, and a NUL at the end.
    char text[LINE_LENGTH_MAX + 1];
    // With either of these, the text is not what was sent.
    bool too_long;
    bool lost_input;
} line_t;

#endif
