// Does on request what sketches do and Pots never would. It first repeats each line in brackets.
#include <avr/sleep.h>

const uint8_t button_pin = 2;

void sleep_deeply()
{
    set_sleep_mode(SLEEP_MODE_PWR_DOWN);
    sleep_mode();
}

// For two seconds, in which the next line comes. NeoPixel and SoftwareSerial do so for less.
void be_deaf()
{
    noInterrupts();
    for (uint16_t ms = 0; ms < 2000; ms++) {
        delayMicroseconds(1000);
    }
    interrupts();
    Serial.print(Serial.readString().length() <= 3 ? "heard little\n" : "heard all\n");
}

// A dot every 0.9 s, and a mark once input has come.
void tick(int32_t count)
{
    bool has_input = false;

    for (; count != 0; count--) {
        if (!has_input && Serial.available() > 0) {
            has_input = true;
            Serial.print('!');
        }
        Serial.print('.');
        delay(900);
    }
}

void arm_watchdog()
{
    // These two writes are wdt_enable(WDTO_15MS), which clang cannot read.
    noInterrupts();
    WDTCSR = _BV(WDCE) | _BV(WDE);
    WDTCSR = _BV(WDE);
}

void setup()
{
    pinMode(button_pin, INPUT_PULLUP);
    Serial.begin(9600);
    Serial.print("ready; the button reads ");
    Serial.print(digitalRead(button_pin));
    Serial.print('\n');
}

void loop()
{
    if (Serial.available() <= 0) {
        return;
    }

    const String line = Serial.readStringUntil('\n');

    Serial.print("[" + line + "]\n");
    Serial.flush();
    if (line == "sleep") {
        sleep_deeply();
    } else if (line == "parity") {
        Serial.begin(19200, SERIAL_8E1);
    } else if (line == "deaf") {
        be_deaf();
    } else if (line == "mute") {
        Serial.end();
    } else if (line == "reboot") {
        arm_watchdog();
        for (;;) {
        }
    } else if (line == "nap") {
        arm_watchdog();
        sleep_deeply();
    } else if (line == "halt") {
        noInterrupts();
        sleep_deeply();
    } else if (line == "exit") {
        exit(0);
    } else if (line == "crash") {
        __asm__ volatile(".word 0x0001");
    } else if (line.startsWith("tick ")) {
        tick(line.substring(5).toInt());
    } else if (line.startsWith("late ")) {
        delay(line.substring(5).toInt());
        Serial.print("late\n");
    }
}
