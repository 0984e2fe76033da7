// Pots solves water-pouring puzzles. Pick your board, upload, and open the Serial Monitor at
// 115200 baud (38400 on an 8 MHz board) with the line ending "Newline". Then type 3 5 4, or help.
//
// There is nothing to edit here. The program is in the folder src, and has a main() of its own:
// setup() and loop() are not used. Nor is Serial, whose interrupt handlers would clash with ours.

// Stops with one clear error if the board is not supported.
#include "src/hal/avr/board.h"
