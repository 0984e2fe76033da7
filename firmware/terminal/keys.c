#include "keys.h"

#include <stdbool.h>

enum {
    ESCAPE = 0x1B,
    DELETE = 0x7F,
};

// The rest of a UTF-8 character whose key is out already. Waiting for it first would leave a
// stray lead byte without an echo.
static uint8_t continuation_bytes_due;

static bool skip_byte(uint8_t byte)
{
    return input_skip(byte, byte);
}

// A byte that cannot belong to the sequence stays in the input, and acts as usual.
static void skip_escape_sequence(void)
{
    if (skip_byte('[')) {
        while (input_skip(' ', '?')) {
            // parameters
        }
        input_skip('@', '~');
    } else if (skip_byte('O')) {
        input_skip(' ', '~');
    }
}

static uint8_t decode_non_ascii(uint8_t lead)
{
    if (lead == 0xC2 && skip_byte(0xA0)) {
        return ' '; // no-break space
    }
    if (lead == 0xEF && skip_byte(0xBB)) {
        if (skip_byte(0xBF)) {
            return KEY_IGNORED; // byte-order mark
        }
        continuation_bytes_due = 1;
    } else if (lead >= 0xC2 && lead <= 0xF4) {
        continuation_bytes_due = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    }
    return KEY_NOT_ASCII;
}

uint8_t keys_take(void)
{
    while (continuation_bytes_due != 0 && input_skip(0x80, 0xBF)) {
        continuation_bytes_due--;
    }
    continuation_bytes_due = 0;

    const uint8_t byte = input_take();

    switch (byte) {
    case ESCAPE:
        skip_escape_sequence();
        return KEY_IGNORED;
    case '\t':
        return ' ';
    case DELETE:
        return KEY_ERASE;
    default:
        return byte < DELETE ? byte : decode_non_ascii(byte);
    }
}
