// The live console: the user's terminal, joined to the board.
#ifndef LIVE_H
#define LIVE_H

#include "sim/link/link.h"

// Shows the board's greeting, then passes keys and output on until Ctrl-D.
void live_console(link_t *link, const char *greeting);

#endif
