// The data of hal.h, for either HAL. It is here because C++ cannot put text in flash as C does.
#include "hal.h"
#include "sram.h"

NO_INIT _Alignas(uint32_t) uint8_t hal_workspace[SRAM_WORKSPACE_BYTES];

size_t hal_workspace_bytes(void)
{
    return sizeof hal_workspace;
}

#ifdef __AVR__
#define CHIP STRINGIFY(__AVR_DEVICE_NAME__)
#else
#define CHIP "32 bits"
#endif

#ifndef ARDUINO
#define NAME BOARD
#elif HAL_USES_SERIAL
#define NAME "on Serial"
#else
#define NAME "chosen in the IDE"
#endif

// Only an AVR's F_CPU is sure to be a number.
#ifndef ARDUINO
#define CLOCK " at " STRINGIFY(MHZ) " MHz"
#elif !defined(__AVR__)
#define CLOCK ""
#elif F_CPU == 16000000
#define CLOCK " at 16 MHz"
#elif F_CPU == 8000000
#define CLOCK " at 8 MHz"
#else
#define CLOCK " at " STRINGIFY(F_CPU) " Hz"
#endif

const FLASH char hal_board_text[] =
    "board " NAME ", " CHIP CLOCK ", " STRINGIFY(CONSOLE_BAUD) " baud";
