// hal.h on Arduino's Serial, for every board that avr/avr.c does not serve. The core keeps the
// interrupts to itself, so input is fetched whenever the firmware waits, sends or polls.
#include "../hal.h"

#if HAL_USES_SERIAL

#include <Arduino.h>

// USB delivers a paste far faster than it can be echoed. Taking it in small portions leaves the
// rest with the sender, until the line before it has left the firmware's buffer.
static const uint8_t bytes_per_wait = 1;
static const uint8_t bytes_per_send = 2;  // so that a UART's input never gains on its output
static const uint8_t bytes_per_poll = 64; // all that a small core holds

static void receive(uint8_t bytes_max)
{
    yield();
    for (int byte = 0; bytes_max != 0 && (byte = Serial.read()) >= 0; bytes_max--) {
        hal_on_receive(static_cast<uint8_t>(byte), 0);
    }
}

void setup()
{
    Serial.begin(CONSOLE_BAUD);
    // A native USB port would drop the banner while nobody has it open.
    while (!Serial && Serial.available() == 0) {
        yield();
    }
}

void loop()
{
    firmware_main();
}

void hal_send(uint8_t byte)
{
    Serial.write(byte);
    receive(bytes_per_send);
}

void hal_irq_wait(void)
{
#ifdef ARDUINO_ARCH_ESP32
    // There yield() never lets the idle task run, which feeds the system's own watchdog.
    if (Serial.available() == 0) {
        delay(1);
    }
#endif
    receive(bytes_per_wait);
}

void hal_poll(void)
{
    receive(bytes_per_poll);
}

// No interrupt calls the firmware, and Arduino has no common watchdog.
void hal_irq_disable(void) {}
void hal_irq_enable(void) {}
void hal_watchdog_feed(void) {}

#endif
