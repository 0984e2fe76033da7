// Proves a puzzle impossible if its total, or what it asks of one pot, has no account.
#ifndef NO_ACCOUNT_H
#define NO_ACCOUNT_H

#include "accounts.h"

// Private to no_account.c.
typedef struct {
    uint8_t pots_done; // a total takes one step, and otherwise each pot does
    accounts_t accounts;
} no_account_t;

// Whether an amount may have no account, and the full table could prove it. If potfuls make one
// litre, then they make any amount.
static inline bool no_account_suits(const puzzle_t *puzzle, const potfuls_t *table)
{
    return puzzle->goal_kind != GOAL_ANY_POT && !table->has_overflowed &&
           potfuls_for(table, 1) == POTFULS_UNKNOWN;
}

static inline void no_account_start(no_account_t *method)
{
    method->pots_done = 0;
}

// Call it for as long as the result's outcome is open.
void pots_no_account_step(no_account_t *method, const potfuls_t *table, result_t *result);

#endif
