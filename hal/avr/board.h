// The facts of the board that is being built for. The compiler knows the chip, and F_CPU is the
// clock in hertz. The Makefile also defines BOARD, MHZ and BAUD; the Arduino IDE does not.
#ifndef AVR_BOARD_H
#define AVR_BOARD_H

#if defined(__AVR_ATmega168__)
#define HAL_SRAM_BYTES 1024
#elif defined(__AVR_ATmega328P__)
#define HAL_SRAM_BYTES 2048
#elif defined(__AVR_ATmega2560__)
#define HAL_SRAM_BYTES 8192
#endif

#if defined(HAL_SRAM_BYTES) && !defined(BOARD)
#if F_CPU == 16000000
#define BOARD "chosen in the IDE"
#define MHZ   16
#define BAUD  115200
#elif F_CPU == 8000000
#define BOARD "chosen in the IDE"
#define MHZ   8
#define BAUD  38400 // 8 MHz misses 115200 by 3.5%
#endif
#endif

#if !defined(HAL_SRAM_BYTES) || !defined(BOARD)
#error "Pots runs on the Uno (up to R3), Nano, Pro Mini, Mega 2560, Duemilanove and Diecimila only"
#endif

#endif
