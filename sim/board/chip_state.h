// What is inside a chip_t. Only sim/board/ and the tests of the firmware look.
#ifndef CHIP_STATE_H
#define CHIP_STATE_H

#include <avr_watchdog.h>
#include <sim_avr.h>

#include "chip.h"
#include "uart.h"

struct chip {
    avr_io_t module; // first, so that libsimavr's pointer to it is one to the chip
    const char *name;
    avr_t *avr;
    avr_watchdog_t *watchdog;
    uart_t uart;

    bool is_lenient;
    bool has_halted;
    const char *broken_rule; // of a strict board, by the last instruction

    const char *failure; // what the firmware did wrong; the chip stops at the first
    uint32_t starts;     // how often the firmware has begun, on a board with no bootloader
    uint16_t lowest_stack_pointer;
    uint64_t cycles_asleep;
    uint64_t last_reset_cycle;
    uint64_t watchdog_ignored_for; // cycles
};

#endif
