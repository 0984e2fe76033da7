// All that firmware/ needs from a chip.
#ifndef HAL_H
#define HAL_H

#include <stdint.h>

#include "board.h"
#include "compiler.h"

// HAL_SRAM_BYTES is the size of the chip's SRAM. The host stands in for an Uno.
#if defined(__AVR__) || defined(ARDUINO)
#include "avr/board.h"
#else
#define HAL_SRAM_BYTES 2048
#endif

// One line that names the board, its chip, its clock and its baud rate.
extern const FLASH char hal_board_text[];

// The firmware defines this, and it never returns. The HAL calls it once the port and the watchdog
// run, with interrupts enabled.
void firmware_main(void);

// Sends one byte, asleep while the transmitter is busy. Interrupts must be enabled.
void hal_send(uint8_t byte);

// Keep hal_on_receive() out, and let it in again. They do not nest.
void hal_irq_disable(void);
void hal_irq_enable(void);

// Sleeps until an interrupt has run. It is called and returns with interrupts disabled, so no
// byte can arrive unseen between the caller's check and the sleep.
void hal_irq_wait(void);

// Half a second without this counts as a hang, and the firmware restarts.
void hal_watchdog_feed(void);

// For around a wait that may rightly take any time. Interrupts must be disabled.
void hal_watchdog_stop(void);
void hal_watchdog_start(void);

enum {
    HAL_FRAMING_ERROR = 1 << 0, // this byte is garbled
    HAL_OVERRUN = 1 << 1,       // this byte is good, but some before it are gone
};

// The firmware defines this. The receive interrupt calls it with each byte and its faults.
void hal_on_receive(uint8_t byte, uint8_t faults);

#endif
