// A link to a real board on a serial port. There is one to a program.
#ifndef SERIAL_H
#define SERIAL_H

#include <stdint.h>

#include "link.h"

link_t *serial_link_open(const char *device, uint32_t baud);

#endif
