// One exchange with a board at its prompt: a line goes out, and its reply is confirmed with `crc`.
#ifndef CLIENT_H
#define CLIENT_H

#include "sim/link/link.h"

typedef void (*line_taker_t)(const char *line);

// The line is printable ASCII and trimmed. The reply's lines go to `take` as they come, but the
// last only once the reply is confirmed. If that one is an error it is returned instead, and lasts
// until the next call; otherwise the result is NULL. Ends the program if the board fails.
const char *client_ask(link_t *link, const char *line, line_taker_t take);

// Takes a line to standard output.
void client_print(const char *line);

#endif
