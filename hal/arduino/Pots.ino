// Pots solves water-pouring puzzles. Pick your board, upload, and open the Serial Monitor
// at 115200 baud (38400 on an 8 MHz board)
// with the line ending "Newline". Then type 3 5 4, or help.
//
// There is nothing to edit here. The program is in the folder src, which must lie beside this file.
// So unpack the whole of pots-VERSION-arduino.zip, and open Pots/Pots.ino in it. From the
// repository, run make sketch and open build/Pots/Pots.ino; docs/boards.md has a way without make.

#if __has_include("src/hal/sram.h")
#include "src/hal/sram.h" // stops with one clear error if the board is too small
#else
#error "src is missing. Unpack the whole ZIP file, or run make sketch, and open Pots/Pots.ino there"
#endif
