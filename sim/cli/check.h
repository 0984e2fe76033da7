// `pots --check`: has the answer on standard input replayed, and asks the board for K.
#ifndef CHECK_H
#define CHECK_H

#include "sim/exit.h"
#include "sim/link/link.h"

// The words, which end with NULL, are the puzzle. Prints the verdict.
exit_status_t check_answer(link_t *link, char *const *words, bool only_states);

#endif
