// A puzzle's unit, and what else needs division or Euclid's algorithm.
#ifndef EUCLID_H
#define EUCLID_H

#include "result.h"

// The gcd of the sizes and the starting levels, which divides every level.
uint32_t pots_unit_of(const puzzle_t *puzzle);

// So many litres, counted in the result's unit.
uint32_t pots_in_units(const result_t *result, uint32_t litres);

uint32_t pots_remainder(uint32_t dividend, uint32_t divisor);

// The x below the modulus for which x * factor leaves the remainder `product`. The factor and the
// modulus have no common divisor, and the modulus is from 2 to INT32_MAX.
uint32_t pots_solve_congruence(uint32_t factor, uint32_t product, uint32_t modulus);

#endif
