#include "euclid.h"

// Long division. Returns the quotient, and leaves the remainder in place of the dividend. The
// compiler's routine always takes 32 rounds, where in Euclid's algorithm one or two mostly do.
static uint32_t divide(uint32_t *dividend, uint32_t divisor)
{
    uint32_t rest = *dividend;
    uint32_t quotient = 0;
    uint8_t bits = 1;

    for (; divisor < rest && divisor <= INT32_MAX; divisor *= 2) {
        bits++;
    }
    do {
        quotient *= 2;
        if (rest >= divisor) {
            rest -= divisor;
            quotient |= 1;
        }
        divisor /= 2;
    } while (--bits != 0);
    *dividend = rest;
    return quotient;
}

NOINLINE uint32_t pots_in_units(const result_t *result, uint32_t litres)
{
    return result->unit == 1 ? litres : divide(&litres, result->unit);
}

NOINLINE uint32_t pots_remainder(uint32_t dividend, uint32_t divisor)
{
    divide(&dividend, divisor);
    return dividend;
}

NOINLINE static uint32_t gcd(uint32_t a, uint32_t b)
{
    while (b != 0) {
        const uint32_t remainder = pots_remainder(a, b);

        a = b;
        b = remainder;
    }
    return a;
}

uint32_t pots_unit_of(const puzzle_t *puzzle)
{
    uint32_t unit = 0;

    FOR_EACH_POT (pot, puzzle) {
        unit = gcd(gcd(pot->size, unit), pot->level);
    }
    return unit;
}

// The extended algorithm: modulo the modulus, each remainder is its multiplier times the number.
static uint32_t inverse_of(uint32_t number, uint32_t modulus)
{
    uint32_t remainder = number;
    uint32_t previous_remainder = modulus;
    int32_t multiplier = 1;
    int32_t previous_multiplier = 0;

    while (remainder != 1) {
        uint32_t next_remainder = previous_remainder;
        const int32_t quotient = (int32_t)divide(&next_remainder, remainder);
        const int32_t next_multiplier = previous_multiplier - quotient * multiplier;

        previous_remainder = remainder;
        remainder = next_remainder;
        previous_multiplier = multiplier;
        multiplier = next_multiplier;
    }
    return (uint32_t)(multiplier < 0 ? multiplier + (int32_t)modulus : multiplier);
}

static uint32_t reduce(uint32_t sum, uint32_t modulus)
{
    return sum < modulus ? sum : sum - modulus;
}

uint32_t pots_solve_congruence(uint32_t factor, uint32_t product, uint32_t modulus)
{
    uint32_t x = 0;

    // The product times the inverse, by doubling and adding, so that nothing needs 64 bits.
    for (uint32_t term = inverse_of(factor, modulus); product != 0; product /= 2) {
        if (product % 2 != 0) {
            x = reduce(x + term, modulus);
        }
        term = reduce(2 * term, modulus);
    }
    return x;
}
