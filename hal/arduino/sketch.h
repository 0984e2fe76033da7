// What Pots.ino includes. It turns two mistakes into compiler errors that say what to do.
#ifndef POTS_SKETCH_H
#define POTS_SKETCH_H

#include "../sram.h" // stops if the board is too small

// The real ones are in serial.cpp. The compiler quotes these lines if Pots.ino has them again.
__attribute__((weak)) void setup() {} // For a setup() of your own, use the Pots library.
__attribute__((weak)) void loop() {}  // For a loop() of your own, use the Pots library.

#endif
