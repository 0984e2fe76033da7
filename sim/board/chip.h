// A board in libsimavr, made as strict as the real chip. docs/testing.md lists the checks.
#ifndef CHIP_H
#define CHIP_H

#include <avr_watchdog.h>
#include <sim_avr.h>
#include <stdbool.h>
#include <stdint.h>

#include "boards.h"
#include "uart.h"

enum {
    CHIP_QUIET = -1,
    CHIP_FAILED = -2,
};

typedef struct {
    avr_io_t module; // first, so that libsimavr's pointer to it is one to the chip
    const char *name;
    avr_t *avr;
    avr_watchdog_t *watchdog;
    uart_t uart;

    const char *failure; // what the firmware did wrong; the chip stops at the first
    uint32_t starts;     // how often the firmware has begun, on a board with no bootloader
    uint16_t lowest_stack_pointer;
    uint64_t cycles_asleep;
    uint64_t last_reset_cycle;
    uint64_t watchdog_ignored_for; // cycles
} chip_t;

// A blank board, with a terminal at the given rate on its UART. NULL if libsimavr lacks the chip.
chip_t *chip_create(const board_t *board, uint32_t baud);
void chip_destroy(chip_t *chip);

// Each returns NULL, or why the file cannot be used.
const char *chip_load_firmware(chip_t *chip, const char *path);
const char *chip_load_bootloader(chip_t *chip, const char *path);

bool chip_has_bootloader(const chip_t *chip);

// Pulls the reset pin. Flash keeps its contents; input that was on its way is dropped.
void chip_reset(chip_t *chip);

// Runs until the UART sends a byte, and returns it, or CHIP_FAILED, or CHIP_QUIET at the given
// cycle. A sleeping chip may pass that cycle by a millisecond.
int chip_run(chip_t *chip, uint64_t until_cycle);

uint64_t chip_cycles_in_ms(const chip_t *chip, uint64_t ms);

// The cycle that is that many milliseconds from now.
uint64_t chip_cycle_after(const chip_t *chip, uint64_t ms);

uint32_t chip_peak_stack(const chip_t *chip);

#endif
