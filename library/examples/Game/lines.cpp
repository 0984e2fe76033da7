#include "lines.h"

const uint8_t length_max = 80; // as on the console
const char escape = 0x1B;
const char erase = 0x7F;

static char typed[length_max + 1];

// Some cores read only what available() has fetched.
static char read_key()
{
    while (Serial.available() <= 0) {
        yield();
    }
    return static_cast<char>(Serial.read());
}

// Returns NULL, or why the line that was typed cannot be used.
static const __FlashStringHelper *type_line()
{
    const __FlashStringHelper *fault = nullptr;
    uint8_t length = 0;

    for (char key = read_key();; key = read_key()) {
        if (key == '\r' || key == '\n') {
            if (length != 0 || fault != nullptr) {
                break;
            }
        } else if (key == escape) { // the rest of its sequence may look like digits
            fault = F("That line has a key such as Delete or an arrow. Type it again.");
        } else if (key == '\b' || key == erase) {
            if (length != 0) {
                length--;
                Serial.print(F("\b \b"));
            }
        } else if (length == length_max) {
            fault = F("That line is too long.");
        } else if (key == '\t' || static_cast<uint8_t>(key) >= ' ') {
            typed[length] = key == '\t' ? ' ' : key;
            Serial.print(typed[length++]);
        }
    }
    typed[length] = '\0';
    Serial.println();
    return fault;
}

const char *read_line()
{
    for (;;) {
        Serial.print(F("> "));

        const __FlashStringHelper *const fault = type_line();

        if (fault == nullptr) {
            return typed;
        }
        Serial.println(fault);
    }
}
