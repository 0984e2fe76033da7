#include "euclid.h"

bezout_t euclid(uint32_t a, uint32_t b)
{
    // Modulo b, each remainder is its factor times a. No factor passes b in size.
    uint32_t remainder = a;
    uint32_t next_remainder = b;
    int32_t factor = 1;
    int32_t next_factor = 0;

    while (next_remainder != 0) {
        const uint32_t quotient = remainder / next_remainder;
        const uint32_t new_remainder = remainder % next_remainder;
        const int32_t new_factor = factor - (int32_t)quotient * next_factor;

        remainder = next_remainder;
        next_remainder = new_remainder;
        factor = next_factor;
        next_factor = new_factor;
    }
    return (bezout_t){remainder, (uint32_t)(factor < 0 ? factor + (int32_t)b : factor)};
}
