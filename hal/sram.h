// How the board's SRAM is shared out: the searches get what nothing else needs. Assembly reads
// this file too.
#ifndef POTS_SRAM_H
#define POTS_SRAM_H

#include "board.h"

#ifdef __AVR__
#include <avr/io.h>

#define SRAM_BYTES (RAMEND - RAMSTART + 1)

#if HAL_USES_SERIAL
// The core's data too, and a stack that the tests measure to leave 128 bytes clear.
#define SRAM_DATA_BYTES  448
#define SRAM_STACK_BYTES 512
#elif SRAM_BYTES <= 1024
// As below, but such a chip has too little flash for the methods that need the deepest stack.
#define SRAM_DATA_BYTES  160
#define SRAM_STACK_BYTES 256
#else
// The input buffer, and a stack that `make size` proves to fit.
#define SRAM_DATA_BYTES  160
#define SRAM_STACK_BYTES 288
#endif

#define SRAM_LEFT_BYTES (SRAM_BYTES - SRAM_DATA_BYTES - SRAM_STACK_BYTES - OWN_SRAM_BYTES)
#else
#define SRAM_LEFT_BYTES (HAL_WORKSPACE_MAX - OWN_SRAM_BYTES)
#endif

#if defined(__AVR__) && HAL_USES_SERIAL && (SRAM_BYTES < 2048 || FLASHEND < 0x7FFF)
#error "This board is too small for Pots, which needs 2 KB of SRAM and 32 KB of flash"
#elif SRAM_LEFT_BYTES < HAL_WORKSPACE_MIN
#error "OWN_SRAM_BYTES in hal/board.h leaves the searches too little; the Pots library needs less"
#endif

#define SRAM_WORKSPACE_BYTES                                                                       \
    (SRAM_LEFT_BYTES < HAL_WORKSPACE_MAX ? SRAM_LEFT_BYTES : HAL_WORKSPACE_MAX)

#endif
