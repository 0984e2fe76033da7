// `pots --check`: replays someone's answer by the firmware's own rules, and asks the board for K.
#ifndef CHECK_H
#define CHECK_H

#include "query.h"
#include "sim/exit.h"
#include "sim/link/link.h"

// Prints the verdict, and ends the program.
noreturn void check_answer(link_t *link, const query_t *query, FILE *answer);

#endif
