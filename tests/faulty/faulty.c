// A firmware that misbehaves on request, to show that the simulated board catches it. It has a
// banner, a prompt and an echo; a line's first letter picks the fault.
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdint.h>

static volatile uint8_t never_written __attribute__((section(".noinit")));

static void send(const char *text)
{
    for (; *text != '\0'; text++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*text;
    }
}

static char read_line(void)
{
    char first = '\0';

    for (;;) {
        loop_until_bit_is_set(UCSR0A, RXC0);

        const char echo[] = {(char)UDR0, '\0'};

        if (echo[0] == '\r') {
            send("\r\n");
            return first;
        }
        send(echo);
        if (first == '\0') {
            first = echo[0];
        }
        if (first == 'd') { // deaf from here on
            __asm__ volatile("1: rjmp 1b");
        }
    }
}

static void misbehave(char fault)
{
    switch (fault) {
    case 'b': // another baud rate
        UBRR0 = 207;
        break;
    case 'f': // floods the transmitter
        UDR0 = 'a';
        UDR0 = 'b';
        UDR0 = 'c';
        break;
    case 'g':
        send(never_written != 0 ? "garbage\r\n" : "zero\r\n");
        break;
    case 'h': // halts
        sleep_enable();
        sleep_cpu();
        break;
    case 'i': // an invalid opcode
        __asm__ volatile(".word 0x0001");
        break;
    case 'm': // mute
        sleep_enable();
        sei();
        sleep_cpu();
        break;
    case 'n': // sleep is not enabled
        sei();
        sleep_cpu();
        break;
    case 'o': // a stack overflow
        __asm__ volatile("1: push r0\n rjmp 1b");
        break;
    case 'p': // parity
        UCSR0C |= _BV(UPM01);
        break;
    case 'r': // restarts in the middle of a line
        send("19");
        __asm__ volatile("jmp 0");
        break;
    case 'w': // writes past the end of SRAM
        *(volatile uint8_t *)(RAMEND + 100) = 1;
        break;
    default:
        break;
    }
}

int main(void)
{
    UBRR0 = 16;
    UCSR0A = _BV(U2X0);
    UCSR0B = _BV(RXEN0) | _BV(TXEN0);
    send("\r\npots 0.0.0 with faults\r\n> ");
    for (;;) {
        const char first = read_line();

        misbehave(first);
        send(first == 'c' ? "31129\r\n> " : "done\r\n> "); // the CRC of done
    }
}
