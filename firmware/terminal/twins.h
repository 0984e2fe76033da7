// The characters beyond ASCII that stand for one in it. The console and the pots command agree on
// them through this file.
#ifndef TWINS_H
#define TWINS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TWIN_INVISIBLE = 0, // the character counts as nothing
    TWIN_NONE = 0x80,
};

static inline uint8_t ascii_twin(uint16_t code_point)
{
    if (code_point == 0x00A0 || code_point == 0x3000) { // the no-break and ideographic spaces
        return ' ';
    }
    if (code_point >= 0xFF01 && code_point <= 0xFF5E) { // the full-width forms, in ASCII's order
        return (uint8_t)(code_point - 0xFF01 + '!');
    }
    return code_point == 0xFEFF ? TWIN_INVISIBLE : TWIN_NONE; // the byte-order mark
}

// Whether one of those starts with this byte in UTF-8.
static inline bool may_start_twin(uint8_t byte)
{
    return byte == 0xC2 || byte == 0xE3 || byte == 0xEF;
}

#endif
