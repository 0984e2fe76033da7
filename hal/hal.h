// All that firmware/ needs from a chip.
#ifndef HAL_H
#define HAL_H

#include <stdint.h>

// FLASH qualifies constants that stay in program memory; FLASH_TEXT puts a literal there.
#ifdef __FLASH
#define FLASH __flash
#define FLASH_TEXT(literal)                                                                        \
    __extension__({                                                                                \
        static const FLASH char flash_text[] = literal;                                            \
        &flash_text[0];                                                                            \
    })
#else
#define FLASH
#define FLASH_TEXT(literal) (literal)
#endif

// Keeps a function's locals out of its caller's frame, so that large ones take turns on the
// stack and do not add up.
#define OWN_FRAME __attribute__((noinline))

// A number macro as a string literal, so that a text cannot disagree with the limit it names.
#define STRINGIFY(macro)     STRINGIFY_RAW(macro)
#define STRINGIFY_RAW(token) #token

// One line that names the board, its chip, its clock and its baud rate.
extern const FLASH char hal_board_text[];

// Starts the UART and the watchdog, and lets interrupts in. From here on, half a second without
// hal_send(), hal_unlock() or hal_rest() counts as a hang, and the firmware restarts.
void hal_start(void);

// Sends one byte, asleep while the transmitter is busy. Call it unlocked.
void hal_send(uint8_t byte);

// Keep hal_on_receive() out, and let it in again. They do not nest.
void hal_lock(void);
void hal_unlock(void);

// Sleeps until an interrupt has run, however long that takes. It is called and returns locked,
// so no byte can arrive unseen between the caller's check and the sleep.
void hal_rest(void);

enum {
    HAL_FRAMING_ERROR = 1 << 0, // this byte is garbled
    HAL_OVERRUN = 1 << 1,       // this byte is good, but some before it are gone
};

// The firmware defines this. The receive interrupt calls it with each byte and its faults.
void hal_on_receive(uint8_t byte, uint8_t faults);

#endif
