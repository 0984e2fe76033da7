// Serves a simulated board on a pseudo-terminal, as a real one appears on a serial port.
#ifndef PTY_SERVER_H
#define PTY_SERVER_H

#include <stdnoreturn.h>

#include "sim/board/chip.h"

// Prints the device's path, and serves until a signal or a failure of the firmware.
noreturn void pty_serve(chip_t *chip);

#endif
