// A link to a real board on a serial port. There is one to a program.
#ifndef LINK_SERIAL_H
#define LINK_SERIAL_H

#include <stdint.h>

#include "link.h"

link_t *link_serial_open(const char *device, uint32_t baud);

#endif
