// As much of the Uno Q's core as the sketches use, on standard input and output. Its Serial.read()
// gives only what Serial.available() has fetched.
#ifndef ARDUINO_H
#define ARDUINO_H

#include <stddef.h>
#include <stdint.h>

class __FlashStringHelper; // NOLINT(bugprone-reserved-identifier): it is Arduino's name
#define F(text) reinterpret_cast<const __FlashStringHelper *>(text)

struct Monitor {
    static void begin(uint32_t baud);
    static int available();
    static int read();
    static size_t write(uint8_t byte);

    static void print(char character);
    static void print(const char *text);
    static void print(const __FlashStringHelper *text);
    static void print(int number);
    static void print(uint32_t number);
    static void println();

    template <typename Value> static void println(Value value)
    {
        print(value);
        println();
    }

    explicit operator bool() const
    {
        return true;
    }
};

extern Monitor Serial;

void yield();
void setup();
void loop();

#endif
