#include "accounts.h"

// An account that has the parts of some of the pots.
typedef struct {
    int16_t lacking; // litres
    uint8_t moves;
} account_t;

// Lists the litres that a pot can put into an account, and returns how many there are. The first
// part costs no move. The others cost one, so they are left out where they give the same litres.
static uint8_t list_parts(int16_t parts[POT_PARTS_MAX], const table_pot_t *pot, bool is_holder)
{
    uint8_t count = 0;

    parts[count++] = (int16_t)(is_holder ? pot->level : 0); // as it is, or left alone
    if (pot->level != 0) {
        parts[count++] = (int16_t)(is_holder ? 0 : pot->level); // dropped first, or poured out
    }
    if (pot->level != pot->size) { // filled first, or filled up by pouring
        parts[count++] = (int16_t)(is_holder ? pot->size : pot->level - pot->size);
    }
    return count;
}

static account_t with_part(account_t account, const int16_t *parts, uint8_t which)
{
    return (account_t){(int16_t)(account.lacking - parts[which]),
                       which == 0 ? account.moves : (uint8_t)(account.moves + 1)};
}

// Where one more move would cost too much, only the first part is worth trying.
static uint8_t parts_worth_trying(uint8_t count, account_t account, uint16_t cheapest)
{
    return account.moves + 1U < cheapest ? count : 1;
}

uint16_t pots_cheapest_account(potfuls_t *table, pot_set_t holders, uint16_t limit)
{
    const account_t none = {table->amount, 0};
    uint8_t *const count = table->part_count;
    uint16_t cheapest = limit;

    for (uint8_t i = 0; i != POTS_MAX; i++, holders /= 2) {
        count[i] = list_parts(table->parts[i], &table->pots[i], holders % 2 != 0);
    }
    _Static_assert(POTS_MAX == 4, "there is a loop for each pot");
    for (uint8_t d = parts_worth_trying(count[3], none, cheapest); d-- != 0;) {
        const account_t one = with_part(none, table->parts[3], d);

        for (uint8_t c = parts_worth_trying(count[2], one, cheapest); c-- != 0;) {
            const account_t two = with_part(one, table->parts[2], c);

            for (uint8_t b = parts_worth_trying(count[1], two, cheapest); b-- != 0;) {
                const account_t three = with_part(two, table->parts[1], b);

                for (uint8_t a = parts_worth_trying(count[0], three, cheapest); a-- != 0;) {
                    const account_t four = with_part(three, table->parts[0], a);
                    const uint8_t potfuls = potfuls_for(table, four.lacking);
                    const uint16_t cost = (uint16_t)(four.moves + 2 * potfuls);

                    if (cost < cheapest && potfuls != POTFULS_UNKNOWN) {
                        cheapest = cost;
                    }
                }
            }
        }
    }
    return cheapest;
}

uint16_t pots_accounts_distance(potfuls_t *table, uint16_t limit, pot_set_t *nearest)
{
    uint16_t shortest = limit;

    *nearest = 0;
    for (pot_set_t bit = SET_OF(1); bit <= table->holders; bit = (pot_set_t)(bit * 2)) {
        if (table->holders & bit) {
            const uint16_t distance = pots_cheapest_account(table, bit, limit);

            if (distance <= shortest) {
                *nearest = distance < shortest ? bit : *nearest | bit;
                shortest = distance;
            }
        }
    }
    return shortest;
}
