// A link to a real board on a serial port. There is one to a program.
#ifndef SERIAL_H
#define SERIAL_H

#include <stdint.h>

#include "link.h"

// Whatever can be received at once after this is old output.
link_t *serial_link_open(const char *device, uint32_t baud);

#endif
