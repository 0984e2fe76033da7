// Division, and what Euclid's algorithm builds on it.
#ifndef EUCLID_H
#define EUCLID_H

#include <stdint.h>

// As / and %, but in a time that goes with the quotient's bits. The compiler's routine always takes
// 32 rounds, and in Euclid's algorithm most quotients need one or two.
uint32_t pots_quotient(uint32_t dividend, uint32_t divisor);
uint32_t pots_remainder(uint32_t dividend, uint32_t divisor);

uint32_t pots_gcd(uint32_t a, uint32_t b);

// The x below the modulus for which x * factor leaves the remainder `product`. The factor and the
// modulus have no common divisor, and the modulus is from 2 to INT32_MAX.
uint32_t pots_solve_congruence(uint32_t factor, uint32_t product, uint32_t modulus);

#endif
