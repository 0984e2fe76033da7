// The data of hal.h, for either HAL. It is here because C++ cannot put text in flash as C does.
#include "sram.h"

NO_INIT _Alignas(uint32_t) uint8_t hal_workspace[SRAM_WORKSPACE_BYTES];

uint16_t hal_workspace_bytes(void)
{
    return sizeof hal_workspace;
}

// A stack that ran into the workspace would give wrong answers, so the linker is told that SRAM
// ends where the stack's share begins. A sketch cannot pass it flags, but can set these two
// symbols. The function holds no code: it is here because only there can assembly take computed
// numbers.
#ifdef __AVR__
__attribute__((naked, used)) static void keep_variables_out_of_the_stack(void)
{
    __asm__(".global __DATA_REGION_ORIGIN__, __DATA_REGION_LENGTH__\n"
            ".set __DATA_REGION_ORIGIN__, 0x800000 + %0\n"
            ".set __DATA_REGION_LENGTH__, %1" ::"n"(RAMSTART),
            "n"(SRAM_BYTES - SRAM_STACK_BYTES));
}
#endif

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
