#include "delays.h"

#include <stdlib.h>

static int compare(const void *left, const void *right)
{
    const uint64_t a = ((const delay_t *)left)->cycles;
    const uint64_t b = ((const delay_t *)right)->cycles;

    return (a > b) - (a < b);
}

spread_t delays_spread(delay_t *delays, size_t count)
{
    qsort(delays, count, sizeof *delays, compare);
    return (spread_t){delays[count / 2].cycles, delays[count - 1]};
}
