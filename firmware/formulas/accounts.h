// An account makes an amount out of one part from each pot, and whole potfuls. Its holders are the
// pots that have the amount in the end: one pot, or all of them for a total. No plan with a tap is
// shorter than the cheapest account's cost. docs/solvers.md proves it.
#ifndef ACCOUNTS_H
#define ACCOUNTS_H

#include "../puzzle/choices.h"
#include "potfuls.h"

#define NO_ACCOUNT UINT16_MAX

// A state and an amount, counted as the table's litres are.
typedef struct {
    int16_t level[POTS_MAX];
    int16_t amount;
} accounts_t;

typedef struct {
    uint16_t cost;
    uint16_t turns; // a measure of the work that it took to find
} cheapest_t;

// For the result's puzzle as it is, and that many of its litres.
void pots_accounts_start(accounts_t *accounts, const result_t *result, uint32_t litres);

// The cheapest account with those holders. Its cost is given as the limit if that is less.
cheapest_t pots_accounts_cheapest(const accounts_t *accounts, const potfuls_t *table,
                                  pot_set_t holders, uint16_t limit);

// Whether the table can prove that an amount has none. Potfuls that make one litre make any.
static inline bool accounts_may_be_missing(const potfuls_t *table)
{
    return !table->has_overflowed && potfuls_for(table, 1) == POTFULS_UNKNOWN;
}

// With such a table: whether no account gives that pot its goal or, for OUTSIDE, all pots their
// total. It is false where the result's puzzle asks no such thing.
bool pots_accounts_rule_out(const potfuls_t *table, const result_t *result, uint8_t pot);

#endif
