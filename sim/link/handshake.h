// Brings a board to its first prompt.
#ifndef HANDSHAKE_H
#define HANDSHAKE_H

#include "link.h"

// Returns the banner, if one came, and the prompt. Ends the program if no prompt comes.
const char *handshake(const link_t *link);

#endif
