// An account makes an amount out of one part from each pot, and whole potfuls. Its holders are the
// pots that have the amount in the end: one pot, or all of them for a total. No plan with a tap is
// shorter than the cheapest account's cost. docs/potfuls.md proves it.
#ifndef ACCOUNTS_H
#define ACCOUNTS_H

#include "../puzzle/choices.h"
#include "potfuls.h"

#define NO_ACCOUNT UINT16_MAX

// A state and an amount, counted as the table's litres are.
typedef struct {
    litres_t level[POTS_MAX];
    litres_t amount;
    litres_t high_part[POTS_MAX]; // private to accounts.c, and here to spare the stack
} accounts_t;

typedef struct {
    uint16_t cost;
    uint16_t accounts_tried;
} cheapest_t;

// For the result's puzzle as it is, and that many of its litres.
void pots_accounts_start(accounts_t *accounts, const result_t *result, uint32_t litres);

// The cheapest account with those holders. Its cost is given as the limit if that is less.
cheapest_t pots_accounts_cheapest(accounts_t *accounts, const potfuls_t *table, pot_set_t holders,
                                  uint16_t limit);

#endif
