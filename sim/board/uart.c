#include "uart.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    BITS_PER_BYTE = 10,
    RECEIVER_DEPTH = 3, // two bytes of buffer and the shift register
    BAUD_TOLERANCE_PERCENT = 3,
    UCSRC_8N1 = 0x06,
};

static avr_t *avr_of(const uart_t *uart)
{
    return uart->port->io.avr;
}

uint64_t uart_cycles_per_byte(const uart_t *uart)
{
    avr_t *avr = avr_of(uart);
    const avr_uart_t *port = uart->port;
    const uint64_t divisor =
        avr_regbit_get(avr, port->ubrrh) * 256U + avr_regbit_get(avr, port->ubrrl) + 1;

    return divisor * (avr_regbit_get(avr, port->u2x) ? 8 : 16) * BITS_PER_BYTE;
}

// libsimavr counts 11 bits to a byte, and misses a change of U2X. Returns the right time.
static uint64_t correct_byte_time(const uart_t *uart)
{
    uart->port->cycles_per_byte = uart_cycles_per_byte(uart);
    return uart->port->cycles_per_byte;
}

static void check_settings(uart_t *uart, uint64_t byte_time)
{
    avr_t *avr = avr_of(uart);
    const long long baud = (long long)((uint64_t)avr->frequency * BITS_PER_BYTE / byte_time);

    if (llabs(baud - uart->baud) * 100 > (long long)uart->baud * BAUD_TOLERANCE_PERCENT) {
        (void)snprintf(uart->message, sizeof uart->message,
                       "it talks at %lld baud, not %u; give its rate with --baud", baud,
                       uart->baud);
        uart->fault = uart->message;
    } else if (avr->data[uart->port->r_ucsrc] != UCSRC_8N1 ||
               avr_regbit_get(avr, uart->port->ucsz2)) {
        uart->fault = "it did not set the UART to 8N1";
    }
}

static void on_output(avr_irq_t *irq, uint32_t byte, void *parameter)
{
    uart_t *uart = parameter;
    const uint64_t now = avr_of(uart)->cycle;
    const uint64_t byte_time = correct_byte_time(uart);

    (void)irq;
    check_settings(uart, byte_time);
    // One byte may wait in the data register while another is shifted out.
    if (uart->output_ends_at > now + byte_time) {
        uart->fault = "it wrote to the UART before there was room";
    }
    uart->output_ends_at = (uart->output_ends_at > now ? uart->output_ends_at : now) + byte_time;
    uart->output = (uint8_t)byte;
}

static void feed_one(uart_t *uart, uint16_t input)
{
    const uart_fifo_t *unread = &uart->port->input;

    if ((unread->write + uart_fifo_fifo_size - unread->read) % uart_fifo_fifo_size >=
        RECEIVER_DEPTH) {
        uart->fault = "it did not read its input in time, and the UART overran";
        return;
    }
    avr_raise_irq(uart->port->io.irq + UART_IRQ_INPUT, input & (UINT8_MAX | UART_FRAMING_ERROR));
}

// Runs where one byte ends and the next may start.
static avr_cycle_count_t feed(avr_t *avr, avr_cycle_count_t when, void *parameter)
{
    uart_t *uart = parameter;
    const uint64_t byte_time = correct_byte_time(uart);
    const bool overran = uart->overrun_due;

    uart->overrun_due = false;
    uart->feeding = uart->fed != uart->queued;
    if (uart->feeding && avr_regbit_get(avr, uart->port->rxen)) {
        const uint16_t input = uart->queue[uart->fed++ % CHIP_INPUT_SLOTS];

        feed_one(uart, input);
        uart->overrun_due = input & UART_OVERRUN;
        uart->input_ends_at = when + byte_time;
    }
    // Only now, because libsimavr refuses input while the flag is up.
    if (overran) {
        avr_regbit_set(avr, uart->port->dor);
    }
    return uart->feeding ? when + byte_time : 0;
}

static void start_feeding(uart_t *uart)
{
    uart->feeding = true;
    avr_cycle_timer_register(avr_of(uart), 1, feed, uart);
}

void uart_attach(uart_t *uart, avr_uart_t *port, uint32_t baud)
{
    uart->port = port;
    uart->baud = baud;
    port->flags = 0; // or it prints the output, and sleeps in real time when polled
    avr_irq_register_notify(port->io.irq + UART_IRQ_OUTPUT, on_output, uart);
}

void uart_on_reset(uart_t *uart)
{
    avr_regbit_clear(avr_of(uart), uart->port->txen); // libsimavr turns it on as a favour
    uart->output_ends_at = 0;
    uart->overrun_due = false;
    start_feeding(uart);
}

uint32_t uart_room(const uart_t *uart)
{
    return (uint32_t)(CHIP_INPUT_SLOTS - (uart->queued - uart->fed));
}

bool uart_send(uart_t *uart, uint16_t byte_and_faults)
{
    if (uart_room(uart) == 0) {
        return false;
    }
    uart->queue[uart->queued++ % CHIP_INPUT_SLOTS] = byte_and_faults;
    if (!uart->feeding) {
        start_feeding(uart);
    }
    return true;
}

void uart_drop_input(uart_t *uart)
{
    uart->fed = uart->queued;
}
