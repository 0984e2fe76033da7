// One exchange with a board at its prompt: a line goes out, its reply streams to standard output.
#ifndef CLIENT_H
#define CLIENT_H

#include "sim/link/link.h"

// The line is printable ASCII, trimmed and not empty. Returns NULL, or the board's error line,
// which lasts until the next call. Ends the program if the board fails.
const char *client_ask(link_t *link, const char *line);

#endif
