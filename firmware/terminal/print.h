// Characters, texts and numbers to the console. While a Ctrl-C waits, no new line is begun. So a
// reply stops at the end of its line and gets no prompt, which would make it look whole.
#ifndef PRINT_H
#define PRINT_H

#include <stdint.h>

#include "../../hal/hal.h"

void print_char(char character);
void print_repeated(char character, uint8_t count);
void print_text(const FLASH char *text); // a '\n' in it ends a line
void print_line_end(void);
void print_line(const FLASH char *text);
void print_number(uint32_t number);
void print_number_line(uint32_t number);
void print_digit(uint8_t digit);

// The CRC-16/XMODEM of all that was sent since it was last restarted.
uint16_t print_crc(void);
void print_restart_crc(void);

// How many characters print_number() takes.
uint8_t print_number_width(uint32_t number);

// Prints blanks up to a column ahead, counted from 0 at the last print_line_end().
void print_blanks_to(uint8_t column);

#endif
