// The median and the worst of many queries' cycles.
#ifndef DELAYS_H
#define DELAYS_H

#include <stddef.h>
#include <stdint.h>

#include "triples.h"

typedef struct {
    triple_t query;
    uint64_t cycles;
} delay_t;

typedef struct {
    uint64_t median;
    delay_t worst;
} spread_t;

// Sorts the delays.
spread_t delays_spread(delay_t *delays, size_t count);

#endif
