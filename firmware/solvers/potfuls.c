#include "potfuls.h"

#include <stdlib.h>
#include <string.h>

#include "euclid.h"

enum {
    ENTRIES_IN_A_STEP = 128, // each may take 10 microseconds
};

uint32_t pots_potfuls_bytes(const result_t *result)
{
    return sizeof(potfuls_t) + pots_quotient(pots_capacity(result->puzzle), result->unit) + 1;
}

void pots_potfuls_start(potfuls_t *table, const result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;
    table_pot_t *small = table->pots;

    memset(table, 0, sizeof *table);
    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++, small++) {
        small->size = (int16_t)pots_quotient(pot->size, result->unit);
        table->capacity = (int16_t)(table->capacity + small->size);
        if (small->size > table->largest) {
            table->largest = small->size;
        }
    }
    memset(&table->fewest[1], POTFULS_UNKNOWN, (size_t)table->capacity);
    table->fewest[0] = 0;
}

static void lower_entry(uint8_t *entry, uint8_t potfuls)
{
    if (*entry > potfuls) {
        *entry = potfuls;
    }
}

// One more potful leads from these litres to their neighbours. -v takes as many as v.
static void spread_from(potfuls_t *table, int16_t litres)
{
    const uint8_t potfuls = (uint8_t)(table->fewest[litres] + 1);

    if (potfuls == POTFULS_UNKNOWN) {
        table->has_overflowed = true;
    }
    for (const table_pot_t *pot = table->pots; pot != table->pots + POTS_MAX && pot->size != 0;
         pot++) {
        lower_entry(&table->fewest[abs(litres - pot->size)], potfuls);
        if (litres + pot->size <= table->capacity) {
            lower_entry(&table->fewest[litres + pot->size], potfuls);
        }
    }
}

// Returns the entry after the last that this step deals with.
static int16_t end_of_step(const potfuls_t *table, int16_t last_entry)
{
    const int16_t end = (int16_t)(table->next_entry + ENTRIES_IN_A_STEP);

    return (int16_t)(end <= last_entry ? end : last_entry + 1);
}

// Breadth-first search up to the largest size. It needs no queue: round r spreads from the entries
// that hold r.
static void continue_round(potfuls_t *table)
{
    const int16_t end = end_of_step(table, table->largest);
    const uint8_t *entry = NULL;

    while ((entry = memchr(&table->fewest[table->next_entry], table->round,
                           (size_t)(end - table->next_entry))) != NULL) {
        table->next_entry = (int16_t)(entry - table->fewest);
        spread_from(table, table->next_entry++);
        table->round_found_any = true;
    }
    table->next_entry = end;
    if (table->next_entry > table->largest) {
        table->round = table->round_found_any ? (uint8_t)(table->round + 1) : POTFULS_UNKNOWN;
        table->round_found_any = false;
        if (table->round != POTFULS_UNKNOWN) {
            table->next_entry = 0;
        }
    }
}

// More litres than any pot holds are one potful above some fewer, so one pass upwards settles them.
static void continue_last_pass(potfuls_t *table)
{
    const int16_t end = end_of_step(table, table->capacity);

    for (; table->next_entry != end; table->next_entry++) {
        if (table->fewest[table->next_entry] != POTFULS_UNKNOWN) {
            spread_from(table, table->next_entry);
        }
    }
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
