// Finds the cheapest account, as docs/potfuls.md defines it, by counting through them all.
//
// An account takes one part from each pot. For a pot of the size a that has p litres, they are:
//
//                    for no move    the high part      the low part
//     a holder       keeps p        filled first: a    dropped first: 0
//     any other      left alone     poured out: p      filled up: p - a
//
// The high and the low part take one move each, and differ by the pot's size. Here they count what
// they add to the part that takes no move. What is then lacking is made of potfuls.
#include "accounts.h"

// An account, but for the first pot's part.
typedef struct {
    pot_set_t high; // the pots that give their high part
    pot_set_t low;  // and their low part
    uint8_t moves;  // one for each of those
    litres_t lacking;
} account_t;

void pots_accounts_start(accounts_t *accounts, const result_t *result, uint32_t litres)
{
    const puzzle_t *const puzzle = result->puzzle;
    litres_t *level = accounts->level;

    FOR_EACH_POT (pot, puzzle) {
        *level++ = (litres_t)pots_in_units(result, pot->level);
    }
    accounts->amount = (litres_t)pots_in_units(result, litres);
}

// Notes each pot's high part. Returns the litres that are lacking if no part takes a move.
static litres_t note_high_parts(accounts_t *accounts, const potfuls_t *table, pot_set_t holders)
{
    litres_t lacking = accounts->amount;

    for (uint8_t i = 0; i != table->pots; i++, holders /= 2) {
        const bool is_holder = holders % 2 != 0;
        litres_t high_part = accounts->level[i];

        if (is_holder) {
            lacking = (litres_t)(lacking - accounts->level[i]);
            high_part = (litres_t)(table->size[i] - accounts->level[i]);
        }
        accounts->high_part[i] = high_part;
    }
    return lacking;
}

// `givers` is the account's `high` or `low`. Returns false for a part of nothing, which would waste
// its move.
static ALWAYS_INLINE bool add_part(account_t *account, pot_set_t *givers, pot_set_t pot,
                                   litres_t part)
{
    if (part == 0) {
        return false;
    }
    *givers ^= pot;
    account->moves++;
    account->lacking = (litres_t)(account->lacking - part);
    return true;
}

static ALWAYS_INLINE void remove_part(account_t *account, pot_set_t *givers, pot_set_t pot,
                                      litres_t part)
{
    *givers ^= pot;
    account->moves--;
    account->lacking = (litres_t)(account->lacking + part);
}

// Goes on to the pot's next part: from no move to the high part, to the low part, and back to no
// move. Returns false if it is back there, or stays there as a move would cost the limit or more.
static ALWAYS_INLINE bool next_part(account_t *account, pot_set_t pot, litres_t high_part,
                                    litres_t size, uint16_t limit)
{
    const litres_t low_part = (litres_t)(high_part - size);

    if (account->low & pot) {
        remove_part(account, &account->low, pot, low_part);
        return false;
    }
    if (account->high & pot) {
        remove_part(account, &account->high, pot, high_part);
        return add_part(account, &account->low, pot, low_part);
    }
    if (account->moves + 1U >= limit) {
        return false;
    }
    return add_part(account, &account->high, pot, high_part) ||
           add_part(account, &account->low, pot, low_part);
}

// The pots after the first count like the digits of a number: when one is back at its start, the
// next goes on. Returns false after the last account.
static ALWAYS_INLINE bool next_account(account_t *account, const litres_t *high_part,
                                       const litres_t *size, pot_set_t beyond_last, uint16_t limit)
{
    for (pot_set_t pot = SET_OF(2); pot != beyond_last; pot = (pot_set_t)(pot * 2)) {
        if (next_part(account, pot, *++high_part, *++size, limit)) {
            return true;
        }
    }
    return false;
}

// The moves for the parts, and two for each potful, or NO_ACCOUNT. The first pot's part would
// change most often, so it is quicker to try all three here.
static ALWAYS_INLINE uint16_t cost_of(const account_t *account, const potfuls_t *table,
                                      litres_t first_high_part)
{
    const litres_t after_high = (litres_t)(account->lacking - first_high_part);
    const uint8_t with_high = potfuls_for(table, after_high);
    const uint8_t with_low = potfuls_for(table, (litres_t)(after_high + table->size[0]));
    const uint8_t with_move = LESSER(with_high, with_low);
    const uint8_t without = potfuls_for(table, account->lacking);

    if (with_move < without) { // the move costs less than the potful that it saves
        return (uint16_t)(account->moves + 1 + 2 * with_move);
    }
    return without == POTFULS_UNKNOWN ? NO_ACCOUNT : (uint16_t)(account->moves + 2 * without);
}

NOINLINE cheapest_t pots_accounts_cheapest(accounts_t *accounts, const potfuls_t *table,
                                           pot_set_t holders, uint16_t limit)
{
    account_t account = {.lacking = note_high_parts(accounts, table, holders)};
    const pot_set_t beyond_last = pots_set_of[table->pots + 1];
    cheapest_t cheapest = {.cost = limit};

    do {
        const uint16_t cost = cost_of(&account, table, accounts->high_part[0]);

        cheapest.cost = LESSER(cheapest.cost, cost);
        cheapest.accounts_tried++;
    } while (next_account(&account, accounts->high_part, table->size, beyond_last, cheapest.cost));
    return cheapest;
}
