// Reads the player's lines from Serial.
#ifndef GAME_LINES_H
#define GAME_LINES_H

#include <Arduino.h>

#ifdef USE_TINYUSB // Adafruit's nRF52840 boards have no Serial without it
#include <Adafruit_TinyUSB.h>
#endif

// Prompts, and waits for a line that is not empty. It lasts until the next call.
const char *read_line();

#endif
