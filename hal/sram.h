// How the board's SRAM is shared out: the searches get what nothing else needs.
#ifndef POTS_SRAM_H
#define POTS_SRAM_H

#include "hal.h"

#ifdef __AVR__
#include <avr/io.h>

#if HAL_USES_SERIAL
// Also the core's data and stack, and at least 128 bytes to spare. The tests measure that.
#define SRAM_RESERVED_BYTES 960
#else
// The input buffer, the worst stack, and 32 bytes to spare. `make size` proves that.
#define SRAM_RESERVED_BYTES 448
#endif

#define SRAM_BYTES (RAMEND - RAMSTART + 1)

#if HAL_USES_SERIAL && (SRAM_BYTES < SRAM_RESERVED_BYTES + HAL_WORKSPACE_MIN || FLASHEND < 0x7FFF)
#error "This board is too small for Pots, which needs 2 KB of SRAM and 32 KB of flash"
#elif SRAM_BYTES < SRAM_RESERVED_BYTES + HAL_WORKSPACE_MAX
#define SRAM_WORKSPACE_BYTES (SRAM_BYTES - SRAM_RESERVED_BYTES)
#endif
#endif

#ifndef SRAM_WORKSPACE_BYTES
#define SRAM_WORKSPACE_BYTES HAL_WORKSPACE_MAX
#endif

#endif
