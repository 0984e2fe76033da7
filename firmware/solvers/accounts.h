// The distance from a state to the goal, by the table of potfuls. An account makes the amount out
// of one part from each pot and whole potfuls, and the distance is the cost of the cheapest.
#ifndef ACCOUNTS_H
#define ACCOUNTS_H

#include "potfuls.h"

#define NO_ACCOUNT UINT16_MAX

// The cost of the cheapest account of the table's amount, in which those pots are the holders. It
// is from the table's pots as they are, and at most the limit.
uint16_t pots_cheapest_account(potfuls_t *table, pot_set_t holders, uint16_t limit);

// From the table's pots as they are. If the distance is below the limit, it returns that, and sets
// `nearest` to the holders that are so near. Otherwise it returns the limit.
uint16_t pots_accounts_distance(potfuls_t *table, uint16_t limit, pot_set_t *nearest);

#endif
