#include "potfuls.h"

#include <string.h>

// Each round looks through the entries up to the largest pot's size, and even a tiny puzzle must
// wait for that. At this size it takes a PC a tenth of a second.
#define TABLE_POT_MAX (UINT32_C(1) << 20)

enum {
    SPREADS_IN_A_STEP = 48,  // besides a look through the whole round
    ENTRIES_IN_A_STEP = 128, // of the last pass
};

size_t pots_potfuls_bytes(const result_t *result)
{
    const uint32_t capacity = pots_in_units(result, pots_capacity(result->puzzle));

    return capacity <= TABLE_CAPACITY_MAX ? sizeof(potfuls_t) + (size_t)capacity + 1 : SIZE_MAX;
}

bool pots_potfuls_suit(const result_t *result, size_t bytes)
{
    const puzzle_t *const puzzle = result->puzzle;

    return puzzle->rules == RULES_TAP_AND_DRAIN && pots_potfuls_bytes(result) <= bytes &&
           (MEMORY_IS_SMALL || pots_in_units(result, pots_largest_size(puzzle)) <= TABLE_POT_MAX);
}

void pots_potfuls_start(potfuls_t *table, const result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;

    memset(table, 0, sizeof *table);
    FOR_EACH_POT (pot, puzzle) {
        const water_t size = (water_t)pots_in_units(result, pot->size);

        table->size[table->pots++] = (litres_t)size;
        table->capacity = (water_t)(table->capacity + size);
        if (size > table->largest) {
            table->largest = size;
        }
    }
    memset(&table->fewest[1], POTFULS_UNKNOWN, table->largest);
    for (uint8_t i = 0; i != table->pots; i++) {
        table->fewest[table->size[i]] = 1;
    }
    table->round = 1;
    table->next_entry = (water_t)(table->largest + 1);
}

// The first round to reach an entry has its fewest potfuls.
static ALWAYS_INLINE void reach(potfuls_t *table, uint8_t *entry, uint8_t potfuls)
{
    if (*entry == POTFULS_UNKNOWN) {
        *entry = potfuls;
        table->round_reached_any = true;
    }
}

// One more potful leads from this entry to its neighbours. -v takes as many as v.
static ALWAYS_INLINE void spread_from(potfuls_t *table, uint8_t *entry, uint8_t potfuls)
{
    const water_t litres = (water_t)(entry - table->fewest);
    const water_t room = (water_t)(table->largest - litres);
    const litres_t *size = table->size;
    uint8_t left = table->pots;

    do {
        const water_t potful = (water_t)*size++;

        if (potful <= room) {
            reach(table, entry + potful, potfuls);
        }
        reach(table, potful <= litres ? entry - potful : &table->fewest[potful - litres], potfuls);
    } while (--left != 0);
}

static void end_round(potfuls_t *table)
{
    if (!table->round_reached_any) {
        table->round = POTFULS_UNKNOWN;
    } else if (++table->round == POTFULS_UNKNOWN) {
        table->has_overflowed = true; // what this round reached is too large for an entry
    }
    table->round_reached_any = false;
    table->next_entry = (water_t)(table->largest + 1);
    table->fewest[0] = 0;
}

// Breadth-first search up to the largest size. It needs no queue: round r looks for the entries
// that hold r, downwards, and spreads from each.
NOINLINE static void continue_round(potfuls_t *table)
{
    const uint8_t round = table->round;
    uint8_t *entry = &table->fewest[table->next_entry];

    table->fewest[0] = round; // so that the look ends there
    for (uint8_t left = SPREADS_IN_A_STEP; left != 0; left--) {
        while (*--entry != round) {
        }
        if (entry == table->fewest) {
            end_round(table);
            return;
        }
        spread_from(table, entry, (uint8_t)(round + 1));
    }
    table->next_entry = (water_t)(entry - table->fewest);
}

// More litres than any pot holds are one potful above some fewer, so one pass upwards settles them.
static void continue_last_pass(potfuls_t *table)
{
    const water_t rest = (water_t)(table->capacity + 1 - table->next_entry);
    uint8_t entries = (uint8_t)LESSER(rest, ENTRIES_IN_A_STEP);
    uint8_t *entry = &table->fewest[table->next_entry];

    table->next_entry = (water_t)(table->next_entry + entries);
    do {
        const litres_t *size = table->size;
        uint8_t fewest = POTFULS_UNKNOWN;
        uint8_t left = table->pots;

        do {
            const uint8_t below = *(entry - *size++);

            fewest = LESSER(fewest, below);
        } while (--left != 0);
        if (fewest != POTFULS_UNKNOWN && ++fewest == POTFULS_UNKNOWN) {
            table->has_overflowed = true;
        }
        *entry++ = fewest;
    } while (--entries != 0);
}

bool pots_potfuls_fill(potfuls_t *table)
{
    if (table->round != POTFULS_UNKNOWN) {
        continue_round(table);
        return false;
    }
    continue_last_pass(table);
    return table->next_entry > table->capacity;
}
