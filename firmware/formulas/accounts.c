#include "accounts.h"

void pots_accounts_start(accounts_t *accounts, const result_t *result, uint32_t litres)
{
    const puzzle_t *const puzzle = result->puzzle;
    litres_t *level = accounts->level;

    FOR_EACH_POT (pot, puzzle) {
        *level++ = (litres_t)pots_in_units(result, pot->level);
    }
    accounts->amount = (litres_t)pots_in_units(result, litres);
}

// A holder gives its water for nothing, and one move first fills or drops it. Any other pot may be
// poured out or filled up. So for one move each pot adds a gain, or that gain less its size. This
// notes the gains, and returns what is lacking before any move.
static litres_t note_gains(accounts_t *accounts, const potfuls_t *table, pot_set_t holders)
{
    litres_t lacking = accounts->amount;

    for (uint8_t i = 0; i != table->pots; i++, holders /= 2) {
        litres_t gain = accounts->level[i];

        if (holders % 2 != 0) {
            lacking = (litres_t)(lacking - gain);
            gain = (litres_t)(table->size[i] - gain);
        }
        accounts->gain[i] = gain;
    }
    return lacking;
}

// One account, but for the first pot's part. A pot's loss is its gain less its size.
typedef struct {
    pot_set_t gaining; // the pots whose part is their gain
    pot_set_t losing;  // or their loss
    uint8_t moves;     // one for each of those
    litres_t lacking;  // of the amount, after their parts
} account_t;

// Returns false for a part of nothing, which would waste its move.
static ALWAYS_INLINE bool add_part(account_t *account, pot_set_t *kind, pot_set_t pot,
                                   litres_t part)
{
    if (part == 0) {
        return false;
    }
    *kind ^= pot;
    account->moves++;
    account->lacking = (litres_t)(account->lacking - part);
    return true;
}

static ALWAYS_INLINE void remove_part(account_t *account, pot_set_t *kind, pot_set_t pot,
                                      litres_t part)
{
    *kind ^= pot;
    account->moves--;
    account->lacking = (litres_t)(account->lacking + part);
}

// Turns a pot's wheel on: from nothing to its gain, to its loss, and back to nothing. Returns false
// if it ends at nothing, where it also stays if one more move would reach the limit.
static ALWAYS_INLINE bool turn_wheel(account_t *account, pot_set_t pot, litres_t gain,
                                     litres_t size, uint16_t limit)
{
    const litres_t loss = (litres_t)(gain - size);

    if (account->losing & pot) {
        remove_part(account, &account->losing, pot, loss);
        return false;
    }
    if (account->gaining & pot) {
        remove_part(account, &account->gaining, pot, gain);
        return add_part(account, &account->losing, pot, loss);
    }
    return account->moves + 1U < limit && (add_part(account, &account->gaining, pot, gain) ||
                                           add_part(account, &account->losing, pot, loss));
}

// The accounts are counted through as by an odometer, with a wheel for each pot but the first. One
// that comes back to nothing turns the next. Returns false after the last account.
static ALWAYS_INLINE bool next_account(account_t *account, const litres_t *gain,
                                       const litres_t *size, pot_set_t beyond_last, uint16_t limit)
{
    for (pot_set_t pot = SET_OF(2); pot != beyond_last; pot = (pot_set_t)(pot * 2)) {
        if (turn_wheel(account, pot, *++gain, *++size, limit)) {
            return true;
        }
    }
    return false;
}

// The account's cost with the best part of the first pot, or NO_ACCOUNT. That pot's wheel would
// turn most often, so it has none, and all its parts are tried here.
static ALWAYS_INLINE uint16_t cost_of(const account_t *account, const potfuls_t *table,
                                      litres_t first_gain)
{
    const litres_t after_gain = (litres_t)(account->lacking - first_gain);
    const uint8_t with_gain = potfuls_for(table, after_gain);
    const uint8_t with_loss = potfuls_for(table, (litres_t)(after_gain + table->size[0]));
    const uint8_t with_move = LESSER(with_gain, with_loss);
    const uint8_t without = potfuls_for(table, account->lacking);

    if (with_move < without) { // the move costs less than the potful that it saves
        return (uint16_t)(account->moves + 1 + 2 * with_move);
    }
    return without == POTFULS_UNKNOWN ? NO_ACCOUNT : (uint16_t)(account->moves + 2 * without);
}

NOINLINE cheapest_t pots_accounts_cheapest(accounts_t *accounts, const potfuls_t *table,
                                           pot_set_t holders, uint16_t limit)
{
    account_t account = {.lacking = note_gains(accounts, table, holders)};
    const pot_set_t beyond_last = pots_set_of[table->pots + 1];
    cheapest_t cheapest = {.cost = limit};

    do {
        const uint16_t cost = cost_of(&account, table, accounts->gain[0]);

        cheapest.cost = LESSER(cheapest.cost, cost);
        cheapest.turns++;
    } while (next_account(&account, accounts->gain, table->size, beyond_last, cheapest.cost));
    return cheapest;
}
