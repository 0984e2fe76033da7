// The wire to a simulated UART: it paces input, and notices what the chip would not forgive.
#ifndef UART_H
#define UART_H

#include <avr_uart.h>
#include <stdbool.h>
#include <stdint.h>

#include "chip.h"

enum {
    // Faults that can be added to a byte of input.
    UART_FRAMING_ERROR = UART_INPUT_FE,
    UART_OVERRUN = 0x4000,

    UART_MESSAGE_SIZE = 128,
};

typedef struct {
    avr_uart_t *port;
    uint32_t baud; // the terminal's

    uint16_t queue[CHIP_INPUT_SLOTS];
    uint64_t queued;
    uint64_t fed;
    bool feeding;
    bool overrun_due;
    uint64_t input_ends_at; // the cycle of the stop bit of the last byte fed

    int output;              // the last byte sent
    uint64_t output_ends_at; // the cycle of its stop bit

    const char *fault;
    char message[UART_MESSAGE_SIZE];
} uart_t;

void uart_attach(uart_t *uart, avr_uart_t *port, uint32_t baud);
void uart_on_reset(uart_t *uart);

// Queues a byte, to go at the wire's full speed once the receiver is on. False if there is no room.
bool uart_send(uart_t *uart, uint16_t byte_and_faults);
uint32_t uart_room(const uart_t *uart);
void uart_drop_input(uart_t *uart);

// Ten bits at the rate that the firmware has set.
uint64_t uart_cycles_per_byte(const uart_t *uart);

#endif
