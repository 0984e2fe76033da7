// All that firmware/ needs from a chip.
#ifndef POTS_HAL_H
#define POTS_HAL_H

#include <stddef.h>
#include <stdint.h>

#include "board.h"

// C++ gets the functions alone, because Arduino's cores have macros with the names in compiler.h.
#ifdef __cplusplus
extern "C" {
#else
#include "compiler.h"

// One line that names the board, its chip, its clock and its baud rate.
extern const FLASH char hal_board_text[];

// The SRAM that the board can spare for the searches, aligned for a pointer and a uint32_t.
extern uint8_t hal_workspace[];
size_t hal_workspace_bytes(void);
#endif

// The firmware defines this, and it never returns. The HAL calls it once the port and the watchdog
// run, with interrupts enabled.
void firmware_main(void);

// Sends one byte, and waits while the transmitter is busy. Interrupts must be enabled.
void hal_send(uint8_t byte);

// Keep hal_on_receive() out, and let it in again. They do not nest.
void hal_irq_disable(void);
void hal_irq_enable(void);

// Waits for input, with no watchdog, and may return early. It is called and returns with interrupts
// disabled, so no byte can arrive unseen between the caller's check and the wait.
void hal_irq_wait(void);

// Half a second without this counts as a hang, and a board with a watchdog restarts.
void hal_watchdog_feed(void);

// Lets input in on a board with no receive interrupt. Long work calls it at least every 4 ms, as
// the 64 bytes of an Arduino core fill in 5.5 ms.
void hal_poll(void);

enum {
    HAL_FRAMING_ERROR = 1 << 0, // this byte is garbled
    HAL_OVERRUN = 1 << 1,       // this byte is good, but some before it are gone
};

// The firmware defines this. The HAL calls it with each byte and its faults, from the receive
// interrupt or from within the functions above.
void hal_on_receive(uint8_t byte, uint8_t faults);

#ifdef __cplusplus
}
#endif

#endif
