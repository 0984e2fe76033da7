// Pots solves water-pouring puzzles. Pick your board, upload, and open the Serial Monitor
// at 115200 baud (38400 on an 8 MHz board)
// with the line ending "New Line". Then type 3 5 4, or help.
//
// This is the whole console, so it cannot have a setup() or loop() of yours. To solve puzzles in a
// sketch of your own, use the Pots library: see docs/library.md in the project.
//
// If you add variables, and the linker says
//     section `.noinit' is not within region `data'
// then they leave the stack too little. Set OWN_SRAM_BYTES in src/hal/board.h to their size.
//
// The program is in the folder src, which must lie beside this file. If it is missing, make a
// folder Pots/src, copy the project's folders firmware and hal into it, and move
// Pots/src/hal/arduino/Pots.ino up into Pots. A release's ZIP file has that done already.

#if __has_include("src/hal/arduino/sketch.h")
#include "src/hal/arduino/sketch.h"
#else
#error "src is missing. Copy firmware and hal into it as described above, or unpack the whole ZIP"
#endif
