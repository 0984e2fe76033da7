// Prints a shortest way to halve 8 litres. Open the Serial Monitor at 115200 baud.
#include <Pots.h>

#ifdef USE_TINYUSB // Adafruit's nRF52840 boards have no Serial without it
#include <Adafruit_TinyUSB.h>
#endif

uint8_t memory[POTS_MEMORY_MIN + 100];

void setup()
{
    Serial.begin(115200);
    while (!Serial) {
        yield();
    }

    pots_t *pots = pots_start("8 5 3 to 4 4 0 pour only", memory, sizeof memory);
    pots_move_t move;

    while (pots_step(pots) == POTS_WORKING) {
        yield();
    }
    if (pots_step(pots) != POTS_SOLVED) {
        Serial.println(F("No plan was found."));
    }
    while (pots_next_move(pots, &move)) {
        Serial.print(move.litres);
        Serial.print(F(" L from "));
        Serial.print(move.from); // 0 is the tap
        Serial.print(F(" to "));
        Serial.println(move.to); // 0 is the drain
    }
}

void loop() {}
