#include "accounts.h"

void pots_accounts_start(accounts_t *accounts, const result_t *result, uint32_t litres)
{
    const puzzle_t *const puzzle = result->puzzle;
    int16_t *level = accounts->level;

    FOR_EACH_POT (pot, puzzle) {
        *level++ = (int16_t)pots_in_units(result, pot->level);
    }
    accounts->amount = (int16_t)pots_in_units(result, litres);
}

// A holder gives its water for nothing, and one move first fills or drops it. Any other pot may be
// poured out or filled up. So for one move each pot adds a gain, or that gain less its size. This
// notes the gains, and returns what is lacking before any move.
static int16_t note_gains(int16_t gain[POTS_MAX], const accounts_t *accounts,
                          const potfuls_t *table, pot_set_t holders)
{
    int16_t lacking = accounts->amount;

    for (uint8_t i = 0; i != table->pots; i++, holders /= 2) {
        gain[i] = accounts->level[i];
        if (holders % 2 != 0) {
            lacking = (int16_t)(lacking - gain[i]);
            gain[i] = (int16_t)(table->size[i] - gain[i]);
        }
    }
    return lacking;
}

// NOLINTBEGIN(clang-analyzer-core.UndefinedBinaryOperatorResult): each pot has its gain noted
// The accounts are counted through as by an odometer. A pot's wheel turns from nothing to its gain,
// to its loss, and back, and passes over any move that costs too much or adds nothing. The first
// wheel would turn most often, so all its parts are tried at once.
NOINLINE cheapest_t pots_accounts_cheapest(const accounts_t *accounts, const potfuls_t *table,
                                           pot_set_t holders, uint16_t limit)
{
    int16_t gains[POTS_MAX];
    int16_t lacking = note_gains(gains, accounts, table, holders);
    const pot_set_t beyond_last = pots_set_of[table->pots + 1];
    pot_set_t gaining = 0;
    pot_set_t losing = 0;
    uint8_t moves = 0;
    uint16_t turns = 0;

    for (pot_set_t bit = 0; bit != beyond_last; turns++) {
        const int16_t *gain = gains;
        const int16_t *size = table->size;
        const uint8_t with_gain = potfuls_for(table, (int16_t)(lacking - *gain));
        const uint8_t with_loss = potfuls_for(table, (int16_t)(lacking - *gain + *size));
        const uint8_t with_move = LESSER(with_gain, with_loss);
        const uint8_t without = potfuls_for(table, lacking);
        // A move costs less than a potful.
        const uint8_t potfuls = LESSER(with_move, without);
        const uint16_t cost = (uint16_t)(moves + (with_move < without) + 2 * potfuls);

        if (cost < limit && potfuls != POTFULS_UNKNOWN) {
            limit = cost;
        }
        for (bit = SET_OF(2); bit != beyond_last; bit = (pot_set_t)(bit * 2)) {
            gain++;
            size++;
            if (losing & bit) {
                losing ^= bit;
                lacking = (int16_t)(lacking + *gain - *size);
                moves--;
                continue;
            }
            if (gaining & bit) {
                gaining ^= bit;
                lacking = (int16_t)(lacking + *gain);
                moves--;
            } else if (moves + 1U >= limit) {
                continue;
            } else if (*gain != 0) {
                gaining ^= bit;
                lacking = (int16_t)(lacking - *gain);
                moves++;
                break;
            }
            if (*gain != *size) {
                losing ^= bit;
                lacking = (int16_t)(lacking - *gain + *size);
                moves++;
                break;
            }
        }
    }
    return (cheapest_t){limit, turns};
}
// NOLINTEND(clang-analyzer-core.UndefinedBinaryOperatorResult)

NOINLINE void pots_no_account_step(const potfuls_t *table, result_t *result, uint8_t pot)
{
    const puzzle_t *const puzzle = result->puzzle;
    const uint32_t litres = pot == OUTSIDE ? puzzle->amount : puzzle->pot[pot].goal;
    const pot_set_t holders = (pot_set_t)(pot == OUTSIDE ? ALL_POTS : pots_set_of[pot]);
    accounts_t accounts = {0};

    if (pot == puzzle->pots) {
        result_pass_on(result); // unless this last step finds a proof
    }
    if (puzzle->goal_kind == (pot == OUTSIDE ? GOAL_TOTAL : GOAL_EACH_POT) && litres != ANY_LEVEL) {
        pots_accounts_start(&accounts, result, litres);
        if (pots_accounts_cheapest(&accounts, table, holders, NO_ACCOUNT).cost == NO_ACCOUNT) {
            result_prove_impossible(result, REASON_NO_ACCOUNT);
        }
    }
}
