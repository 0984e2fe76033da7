// The table of potfuls: for each number of litres, the fewest whole potfuls, each added or taken
// away, that make it. It depends on the sizes alone. docs/solvers.md explains it.
#ifndef POTFULS_H
#define POTFULS_H

#include <stdlib.h>

#include "choices.h"
#include "result.h"

#define POTFULS_UNKNOWN UINT8_MAX // as an entry, at least that many; also the round after the last

enum {
    POT_PARTS_MAX = 3, // the ways in which a pot can enter an account
};

// Counted in the result's unit, as are all litres here.
typedef struct {
    int16_t size;
    int16_t level;
} table_pot_t;

// It starts the workspace, and holds what its users need too, as the stack has no room for that.
typedef struct potfuls {
    table_pot_t pots[POTS_MAX]; // those that the puzzle lacks have size 0

    // For filling it.
    int16_t largest;
    int16_t capacity;
    int16_t next_entry;
    uint8_t round;
    bool round_found_any;
    bool has_overflowed; // so an unknown entry does not prove that no potfuls will do

    // For accounts.c.
    int16_t amount;
    pot_set_t holders; // the pots in which a shortest plan may yet leave the amount
    int16_t parts[POTS_MAX][POT_PARTS_MAX];
    uint8_t part_count[POTS_MAX];

    // For one_amount.c.
    choices_t choices;
    pot_set_t untouched;

    uint8_t fewest[]; // up to the capacity
} potfuls_t;

// The size of the table for the result's puzzle.
uint32_t pots_potfuls_bytes(const result_t *result);

void pots_potfuls_start(potfuls_t *table, const result_t *result);

// Fills some more of it. Returns true once it is full.
bool pots_potfuls_fill(potfuls_t *table);

// From minus the capacity to the capacity.
static inline uint8_t potfuls_for(const potfuls_t *table, int16_t litres)
{
    return table->fewest[abs(litres)];
}

#endif
