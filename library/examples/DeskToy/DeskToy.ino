// Each press of a button makes one move towards 4 litres, and an LED lights for each litre.
// Wire the button from pin 2 to ground, and an LED with a resistor from each of pins 3 to 10.
// Those pins are an Uno's. On another board, such as an ESP8266, choose pins that are free.
#include <Pots.h>

const uint8_t button = 2;
const uint8_t debounce_ms = 20;

uint8_t memory[POTS_MEMORY_MIN];
pots_t *pots;

void start_over()
{
    pots = pots_start("3 5 4", memory, sizeof memory);
    while (pots_step(pots) == POTS_WORKING) {
        yield();
    }
}

void show_pot(uint8_t pot, uint8_t first_pin, uint8_t size)
{
    for (uint8_t litre = 0; litre < size; litre++) {
        pinMode(first_pin + litre, OUTPUT);
        digitalWrite(first_pin + litre, litre < pots_level(pots, pot) ? HIGH : LOW);
    }
}

void wait_for_button(uint8_t level)
{
    while (digitalRead(button) != level) {
        yield(); // some boards reset without it
    }
    delay(debounce_ms);
}

void setup()
{
    pinMode(button, INPUT_PULLUP);
    start_over();
}

void loop()
{
    pots_move_t move;

    show_pot(1, 3, 3);
    show_pot(2, 6, 5);
    wait_for_button(HIGH);
    wait_for_button(LOW);
    if (!pots_next_move(pots, &move)) {
        start_over();
    }
}
