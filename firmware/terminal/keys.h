// Turns the bytes a terminal sends into keys: one for each thing the user typed.
#ifndef KEYS_H
#define KEYS_H

#include <stdint.h>

#include "input.h"

// A key is a printable ASCII character or one of these.
enum {
    KEY_ENTER = INPUT_LINE_END,
    KEY_ENTER_DAMAGED = INPUT_DAMAGED_LINE_END,
    KEY_CANCEL = INPUT_CANCEL,
    KEY_ERASE = '\b',
    KEY_ERASE_LINE = 0x15, // Ctrl-U
    KEY_NOT_ASCII = 0x80,
    KEY_IGNORED = 0, // as is every control code not named here
};

// Waits for the next key.
uint8_t keys_take(void);

#endif
