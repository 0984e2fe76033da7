// Which board is being built for. The compiler knows the chip, and F_CPU is the clock in hertz. The
// Makefile also defines BOARD, MHZ and CONSOLE_BAUD; the Arduino IDE does not.
#ifndef POTS_BOARD_H
#define POTS_BOARD_H

// For another rate from the Arduino IDE, take the slashes off the next line.
// #define CONSOLE_BAUD 9600

// SRAM for variables of your own, which the searches then go without. Raise it if the linker says
// "section `.noinit' is not within region `data'".
#define OWN_SRAM_BYTES 0

// What the two-pot search needs, and the Mega's workspace.
#define HAL_WORKSPACE_MIN 451
#define HAL_WORKSPACE_MAX 7744

// Which HAL serves: avr/avr.c on the registers, or arduino/serial.cpp. LGT8F328P clones build as an
// ATmega328P, but need their core's main() to set the clock.
#if !defined(ARDUINO)
#define HAL_USES_SERIAL 0
#elif (defined(__AVR_ATmega168__) || defined(__AVR_ATmega328P__) ||                                \
       defined(__AVR_ATmega2560__)) &&                                                             \
    !defined(ARDUINO_AVR_LARDU_328E)
#define HAL_USES_SERIAL (F_CPU != 16000000 && F_CPU != 8000000)
#else
#define HAL_USES_SERIAL 1
#endif

// A slow clock cannot make a fast rate: 8 MHz misses 115200 by 3.5%.
#ifndef CONSOLE_BAUD
#ifndef __AVR__
#define CONSOLE_BAUD 115200
#elif F_CPU > 11000000
#define CONSOLE_BAUD 115200
#elif F_CPU >= 4000000
#define CONSOLE_BAUD 38400
#else
#define CONSOLE_BAUD 9600
#endif
#endif

#endif
