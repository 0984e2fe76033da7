// hal.h on Arduino's Serial, for every board that avr/avr.c does not serve. The core keeps the
// interrupts to itself, so input is fetched whenever the firmware waits, sends or polls.
#include "../hal.h"

#if HAL_USES_SERIAL

#include <Arduino.h>

// Adafruit's nRF52840 core links its Serial only for a sketch that asks for this library.
#ifdef USE_TINYUSB
#include <Adafruit_TinyUSB.h>
#endif

// An AVR core drops what arrives while its UART's buffer is full, and tells nobody.
#if defined(__AVR__) && defined(SERIAL_RX_BUFFER_SIZE) && !defined(USBCON)
static const int full_buffer = SERIAL_RX_BUFFER_SIZE - 1;
#else
static const int full_buffer = 0; // none that can be seen
#endif

// USB delivers input far faster than it can be echoed. Two bytes for each one sent keep up with a
// UART, and leave most of a USB paste with the sender until its first line has been read.
static const int bytes_per_send = 2;
static const int bytes_per_poll = 64; // all that a small core holds

static void fetch_input(int bytes_max)
{
    yield();

    // Every board needs the call: an Uno Q reads only what available() has fetched.
    const bool was_full = Serial.available() >= full_buffer && full_buffer != 0;

    for (int left = was_full ? full_buffer : bytes_max, byte = 0;
         left != 0 && (byte = Serial.read()) >= 0; left--) {
        hal_on_receive(static_cast<uint8_t>(byte), 0);
    }
    // What is gone may have ended this line and begun another. So this one gets its error now, and
    // the next is marked as having lost its start.
    if (was_full) {
        hal_on_receive('\r', HAL_OVERRUN);
        hal_on_receive(0, HAL_FRAMING_ERROR);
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

// A USB host that has the port open may pause in its reading. With the AVR core the byte then
// waits, while input and with it Ctrl-C still come in. Other cores decide for themselves: those of
// SAMD, Teensy 3 and ESP32 drop output, and TinyUSB and Renesas block, so that Ctrl-C waits too.
void hal_send(uint8_t byte)
{
#if defined(__AVR__) && defined(USBCON)
    // This core may take a byte and yet report failure, so it is asked for room and never twice.
    while (Serial.availableForWrite() == 0 && (Serial.dtr() || Serial.rts())) {
        hal_poll();
    }
    Serial.write(byte);
#else
    while (Serial.write(byte) == 0 && Serial) {
        hal_poll();
    }
#endif
    fetch_input(bytes_per_send);
}

void hal_irq_wait(void)
{
#ifdef ARDUINO_ARCH_ESP32
    // There yield() gives no turn to tasks of lower priority, such as the idle task.
    if (Serial.available() == 0) {
        delay(1);
    }
#endif
    hal_poll();
}

void hal_poll(void)
{
    fetch_input(bytes_per_poll);
}

// No interrupt calls the firmware, and Arduino has no common watchdog.
void hal_irq_disable(void) {}
void hal_irq_enable(void) {}
void hal_watchdog_feed(void) {}

#else

// avr/avr.c has a main() of its own. Without these, a user's would be dropped in silence.
extern "C" void setup() {}
extern "C" void loop() {}

#endif
