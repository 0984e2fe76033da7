// hal.h on an ATmega168, 328P or 2560.
#include "../hal.h"

#if !HAL_USES_SERIAL

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <avr/wdt.h>

#define BAUD     CONSOLE_BAUD
#define BAUD_TOL 3 // percent; every 16 MHz Arduino runs 115200 baud 2.1% fast
#include <util/setbaud.h>

#define BAUD_MADE (F_CPU / ((USE_2X ? 8 : 16) * (UBRR_VALUE + 1)))
_Static_assert(UBRR_VALUE < 4096 && BAUD_MADE * 100ULL >= BAUD * (100ULL - BAUD_TOL) &&
                   BAUD_MADE * 100ULL <= BAUD * (100ULL + BAUD_TOL),
               "the clock of this board cannot make this BAUD; try 9600, 19200 or 38400");
_Static_assert(F_CPU / BAUD >= 16, "at this BAUD the receive interrupt cannot keep up");

// A chip with a single UART leaves the number out of its vectors' names.
#ifndef USART0_RX_vect
#define USART0_RX_vect   USART_RX_vect
#define USART0_UDRE_vect USART_UDRE_vect
#endif

#ifdef __AVR_ATmega2560__
#define RX_PORT PORTE
#define RX_PIN  PE0
#else
#define RX_PORT PORTD
#define RX_PIN  PD0
#endif

enum {
    UART_ON = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0),
    WATCHDOG_OFF = 0,
    // An interrupt after 0.5 s; a reset after 0.5 s more if that could not run.
    WATCHDOG_ON = _BV(WDIE) | _BV(WDE) | _BV(WDP2) | _BV(WDP0),
};

// Interrupts must be off: the chip takes the second write only within four cycles of the first.
// avr-libc's wdt_enable() would do, but it cannot ask for the interrupt.
static void set_watchdog(uint8_t mode)
{
    wdt_reset();
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = mode;
}

void hal_watchdog_feed(void)
{
    wdt_reset();
}

void hal_poll(void) {}

void hal_irq_disable(void)
{
    cli();
}

void hal_irq_enable(void)
{
    sei();
}

// No wake-up is missed: the chip always runs the instruction after sei before any interrupt.
static void sleep_until_interrupt(void)
{
    sleep_enable();
    sei();
    sleep_cpu();
    sleep_disable();
    cli();
}

void hal_irq_wait(void)
{
    set_watchdog(WATCHDOG_OFF);
    sleep_until_interrupt();
    set_watchdog(WATCHDOG_ON);
}

int main(void)
{
    // After a watchdog reset the watchdog runs on, at 16 ms, and its flag in MCUSR pins it on.
    MCUSR = 0;
    set_watchdog(WATCHDOG_OFF);
    set_watchdog(WATCHDOG_ON);

    // Without its pull-up an unconnected RX pin floats, and the UART reads noise.
    RX_PORT |= _BV(RX_PIN);

    // Whole assignments, because a bootloader leaves its own settings behind.
    UCSR0A = USE_2X ? _BV(U2X0) : 0;
    UBRR0 = UBRR_VALUE;
    UCSR0C = _BV(UCSZ01) | _BV(UCSZ00);
    UCSR0B = UART_ON;

    SMCR = SLEEP_MODE_IDLE; // the only mode in which the UART runs
    sei();
    firmware_main();
}

void hal_send(uint8_t byte)
{
    hal_irq_disable();
    if (bit_is_clear(UCSR0A, UDRE0)) {
        // The handler runs only when there is room, and says so by clearing UDRIE0. UDRE0 would
        // say the same on a chip, but the avr8js simulator clears it on entering the handler.
        UCSR0B = UART_ON | _BV(UDRIE0);
        while (bit_is_set(UCSR0B, UDRIE0)) {
            sleep_until_interrupt();
        }
    }
    UDR0 = byte;
    hal_irq_enable();
}

ISR(USART0_RX_vect)
{
    const uint8_t status = UCSR0A; // first: reading UDR0 moves the flags on to the next byte
    uint8_t faults = 0;

    if (status & _BV(FE0)) {
        faults |= HAL_FRAMING_ERROR;
    }
    if (status & _BV(DOR0)) {
        faults |= HAL_OVERRUN;
    }
    hal_on_receive(UDR0, faults);
}

// It only wakes hal_send(), and would fire without end if left enabled.
ISR(USART0_UDRE_vect)
{
    UCSR0B = UART_ON;
}

// Restarts by a jump, because the old Arduino bootloader never gets out of a watchdog reset.
ISR(WDT_vect)
{
    set_watchdog(WATCHDOG_OFF);
    __asm__ volatile("jmp 0");
}

#endif
