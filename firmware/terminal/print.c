#include "print.h"

#include "crc.h"
#include "input.h"

// Digits come from subtracting these: the AVR cannot divide, and this needs no buffer.
static const FLASH uint32_t powers_of_ten[] = {
    1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000,
};

enum {
    DIGITS_MAX = COUNT_OF(powers_of_ten),
};

static uint8_t current_column;
static bool between_lines;
static uint16_t crc;

void print_restart_crc(void)
{
    crc = 0;
}

uint16_t print_crc(void)
{
    return crc;
}

void print_char(char character)
{
    if (between_lines && input_cancelled()) {
        return;
    }
    between_lines = false;
    hal_watchdog_feed();
    hal_send((uint8_t)character);
    crc = crc_add(crc, (uint8_t)character);
    current_column++;
}

void print_digit(uint8_t digit)
{
    print_char((char)('0' + digit));
}

void print_repeated(char character, uint8_t count)
{
    while (count-- != 0) {
        print_char(character);
    }
}

void print_text(const FLASH char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '\n') {
            print_line_end();
        } else {
            print_char(*text);
        }
    }
}

void print_line_end(void)
{
    print_char('\r');
    print_char('\n');
    current_column = 0;
    between_lines = true;
}

void print_line(const FLASH char *text)
{
    print_text(text);
    print_line_end();
}

uint8_t print_number_width(uint32_t number)
{
    uint8_t width = 1;

    while (width < DIGITS_MAX && number >= powers_of_ten[width]) {
        width++;
    }
    return width;
}

void print_number(uint32_t number)
{
    for (uint8_t place = print_number_width(number); place-- != 0;) {
        const uint32_t power = powers_of_ten[place];
        uint8_t digit = 0;

        for (; number >= power; number -= power) {
            digit++;
        }
        print_digit(digit);
    }
}

NOINLINE void print_number_line(uint32_t number)
{
    print_number(number);
    print_line_end();
}

void print_blanks_to(uint8_t column)
{
    print_repeated(' ', (uint8_t)(column - current_column));
}
