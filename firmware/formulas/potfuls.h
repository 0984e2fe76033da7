// The table of potfuls: for each number of litres, the fewest whole potfuls, each added or taken
// away, that make it. It depends on the sizes alone. docs/potfuls.md explains it.
#ifndef POTFULS_H
#define POTFULS_H

#include "../puzzle/euclid.h"

#define POTFULS_UNKNOWN UINT8_MAX // as an entry, at least that many; also the round after the last

// All litres here are counted in the result's unit.
typedef struct {
    litres_t size[POTS_MAX];
    uint8_t pots;
    bool has_overflowed; // some litres take 255 potfuls, so an unknown entry proves nothing

    // For filling it.
    water_t largest;
    water_t capacity;
    water_t next_entry;
    uint8_t round;
    bool round_reached_any; // entry that was unknown

    uint8_t fewest[]; // up to the capacity
} potfuls_t;

// The size of the table for the result's puzzle, or SIZE_MAX if its litres are too many for one.
size_t pots_potfuls_bytes(const result_t *result);

// Whether the puzzle has a tap, and its table fits that many bytes and is quick enough to fill.
bool pots_potfuls_suit(const result_t *result, size_t bytes);

void pots_potfuls_start(potfuls_t *table, const result_t *result);

// Fills some more of it. Returns true once it is full.
bool pots_potfuls_fill(potfuls_t *table);

// From minus the capacity to the capacity.
static inline uint8_t potfuls_for(const potfuls_t *table, litres_t litres)
{
    return table->fewest[litres < 0 ? -litres : litres];
}

#endif
