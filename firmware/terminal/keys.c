#include "keys.h"

#include "twins.h"

enum {
    DELETE = 0x7F,
    // In application mode the keypad sends ESC O and the key's own character plus this.
    KEYPAD_OFFSET = 'p' - '0',
};

_Static_assert((int)TWIN_NONE == KEY_NOT_ASCII && (int)TWIN_INVISIBLE == KEY_IGNORED,
               "a twin serves as a key");

// The rest of a UTF-8 character whose key is out already. Waiting for it first would leave a
// stray lead byte without an echo.
static uint8_t continuation_bytes_due;

// A byte that cannot belong to the sequence stays in the input, and acts as usual.
static uint8_t decode_escape_sequence(void)
{
    if (input_take_if('O', 'O')) {
        const uint8_t final = input_take_if(' ', '~');
        const bool typed = final >= 'j' && final <= 'y'; // * + , - . / and the digits

        return typed ? (uint8_t)(final - KEYPAD_OFFSET) : KEY_IGNORED;
    }
    if (input_take_if('[', '[')) {
        input_take_if('[', '['); // the Linux console's function keys have a second one
        while (input_take_if(' ', '?')) {
            // parameters
        }
        input_take_if('@', '~');
    }
    return KEY_IGNORED;
}

// Returns false if the character is cut short.
static bool take_continuation_bytes(uint16_t *code_point)
{
    for (; continuation_bytes_due != 0; continuation_bytes_due--) {
        const uint8_t byte = input_take_if(0x80, 0xBF);

        if (byte == 0) {
            continuation_bytes_due = 0;
            return false;
        }
        *code_point = (uint16_t)(*code_point << 6 | (byte & 0x3F));
    }
    return true;
}

static uint8_t decode_non_ascii(uint8_t lead)
{
    uint16_t code_point = lead & 0x0F;

    if (lead >= 0xC2 && lead <= 0xF4) {
        continuation_bytes_due = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    }
    if (may_start_twin(lead) && take_continuation_bytes(&code_point)) {
        return ascii_twin(code_point);
    }
    return KEY_NOT_ASCII;
}

uint8_t keys_take(void)
{
    uint16_t dropped = 0;

    take_continuation_bytes(&dropped);

    const uint8_t byte = input_take();

    if (byte == INPUT_ESCAPE) {
        return decode_escape_sequence();
    }
    if (byte == '\t') {
        return ' ';
    }
    if (byte == DELETE) {
        return KEY_ERASE;
    }
    return byte < DELETE ? byte : decode_non_ascii(byte);
}
