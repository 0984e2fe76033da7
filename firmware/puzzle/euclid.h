// The extended Euclidean algorithm.
#ifndef EUCLID_H
#define EUCLID_H

#include <stdint.h>

typedef struct {
    uint32_t gcd;
    uint32_t factor; // factor * a = gcd (mod b), and factor <= b
} bezout_t;

// a and b run from 1 to INT32_MAX.
bezout_t euclid(uint32_t a, uint32_t b);

#endif
