#include "result.h"

#include "euclid.h"

NOINLINE uint32_t pots_in_units(const result_t *result, uint32_t litres)
{
    return result->unit == 1 ? litres : pots_quotient(litres, result->unit);
}
