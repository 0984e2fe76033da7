// A board in libsimavr, made as strict as the real chip:
//
// - The UART must be on, in 8N1, and within 3% of the terminal's rate. A byte takes ten bits.
// - Input comes at the wire's speed. A fourth unread byte is a failure, and so is writing to a busy
//   UART. The UART's checks are off while a bootloader runs.
// - SRAM starts as garbage, and sleep must be enabled in idle mode.
// - An invalid opcode, a wild address or a stack that leaves SRAM is a crash.
// - A watchdog whose interrupt cannot run resets the chip at its second time-out.
//
// libsimavr's transmitter has no second buffer, so a reply starts up to one byte later than it
// could.
#ifndef CHIP_H
#define CHIP_H

#include <stdbool.h>
#include <stdint.h>

#include "boards.h"

enum {
    CHIP_QUIET = -1,
    CHIP_FAILED = -2,

    // Like an operating system's buffer; a sender that finds it full tries again later.
    CHIP_INPUT_SLOTS = 4096,
};

typedef struct chip chip_t;

// A blank board, with a terminal at the given rate on its UART, or for 0 at the chip's own. NULL if
// libsimavr lacks the chip.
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

// What the firmware did wrong, after CHIP_FAILED.
const char *chip_failure(const chip_t *chip);

// Queues a byte for the UART, to go at the wire's full speed. False if there is no room.
bool chip_send(chip_t *chip, uint8_t byte);
uint32_t chip_input_room(const chip_t *chip);

// From the stop bit of the last byte of input until now.
uint64_t chip_cycles_since_input(const chip_t *chip);

uint64_t chip_cycle(const chip_t *chip);
uint64_t chip_cycles_in_ms(const chip_t *chip, uint64_t ms);

// The cycle that is that many milliseconds from now.
uint64_t chip_cycle_after(const chip_t *chip, uint64_t ms);

uint32_t chip_peak_stack(const chip_t *chip);

#endif
