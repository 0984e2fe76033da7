// A computer on the USB port of a simulated ATmega32U4 that runs Arduino's core.
#ifndef USB_HOST_H
#define USB_HOST_H

#include "tests/support/session.h"

// Enumerates the board. From then on the session's bytes go through USB. One board at a time.
void usb_host_plug_in(session_t *session);

// As when the program that has the port open is suspended, and goes on.
void usb_host_set_reading(bool reading);

// As a terminal program opens and closes the port.
void usb_host_set_port_open(session_t *session, bool open);

#endif
