// A board in libsimavr, made more like the real chip:
//
// - Input comes at the wire's speed, and a byte takes ten bits. A fourth unread byte is lost.
// - SRAM starts as garbage.
// - An invalid opcode, a wild address or a stack that leaves SRAM is a crash.
// - A watchdog whose interrupt cannot run resets the chip at its second time-out.
//
// A strict board also fails a firmware that breaks one of the rules that Pots keeps:
//
// - The UART is in 8N1, and within 3% of the terminal's rate. No input is lost, and nothing is
//   written to a busy UART. These checks are off while a bootloader runs.
// - Sleep is enabled, in idle mode, and with interrupts on.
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
    CHIP_HALTED = -3, // for good; only on a lenient board

    // Like an operating system's buffer; a sender that finds it full tries again later.
    CHIP_INPUT_SLOTS = 4096,
};

typedef struct chip chip_t;

// A blank board, with a terminal at the given rate on its UART. It is strict. NULL if libsimavr
// lacks the chip.
chip_t *chip_create(const board_t *board, uint32_t baud);
void chip_destroy(chip_t *chip);

// For someone's sketch, which may do all that the chip allows, at any baud rate. After a watchdog's
// reset it starts afresh, as under Optiboot.
void chip_be_lenient(chip_t *chip);

// Each returns NULL, or why the file cannot be used.
const char *chip_load_firmware(chip_t *chip, const char *path);
const char *chip_load_bootloader(chip_t *chip, const char *path);

bool chip_has_bootloader(const chip_t *chip);

// Pulls the reset pin. Flash keeps its contents; input that was on its way is dropped.
void chip_reset(chip_t *chip);

// Runs until the UART sends a byte, and returns it, or CHIP_FAILED or CHIP_HALTED, or CHIP_QUIET at
// the given cycle. A sleeping chip may pass that cycle by a millisecond.
int chip_run(chip_t *chip, uint64_t until_cycle);

// What the firmware did wrong, after CHIP_FAILED.
const char *chip_failure(const chip_t *chip);

// Queues a byte for the UART, to go at the wire's full speed. False if there is no room.
bool chip_send(chip_t *chip, uint8_t byte);
uint32_t chip_input_room(const chip_t *chip);

// Whether input is on its way, and the UART is taking it.
bool chip_is_receiving(const chip_t *chip);

// From the stop bit of the last byte of input until now.
uint64_t chip_cycles_since_input(const chip_t *chip);

uint64_t chip_cycle(const chip_t *chip);
uint64_t chip_cycles_in_ms(const chip_t *chip, uint64_t ms);

// The cycle that is that many milliseconds from now.
uint64_t chip_cycle_after(const chip_t *chip, uint64_t ms);

uint32_t chip_peak_stack(const chip_t *chip);

#endif
