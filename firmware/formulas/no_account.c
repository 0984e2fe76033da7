#include "no_account.h"

static bool has_account(accounts_t *accounts, const potfuls_t *table, pot_set_t holders)
{
    return pots_accounts_cheapest(accounts, table, holders, NO_ACCOUNT).cost != NO_ACCOUNT;
}

void pots_no_account_step(no_account_t *method, const potfuls_t *table, result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;
    const uint8_t pot = ++method->pots_done;
    const bool is_total = puzzle->goal_kind == GOAL_TOTAL;
    const uint32_t litres = is_total ? puzzle->amount : puzzle->pot[pot].goal;

    if (litres != ANY_LEVEL) {
        pots_accounts_start(&method->accounts, result, litres);
        if (!has_account(&method->accounts, table, is_total ? ALL_POTS : pots_set_of[pot])) {
            result_prove_impossible(result, REASON_NO_ACCOUNT);
            return;
        }
    }
    if (is_total || pot == puzzle->pots) {
        result_pass_on(result);
    }
}
