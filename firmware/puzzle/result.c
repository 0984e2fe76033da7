#include "result.h"

#include "euclid.h"

uint32_t pots_unit_of(const puzzle_t *puzzle)
{
    uint32_t unit = 0;

    FOR_EACH_POT (pot, puzzle) {
        unit = pots_gcd(pots_gcd(pot->size, unit), pot->level);
    }
    return unit;
}

NOINLINE uint32_t pots_in_units(const result_t *result, uint32_t litres)
{
    return result->unit == 1 ? litres : pots_quotient(litres, result->unit);
}
