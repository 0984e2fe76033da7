#include "clock.h"

#include <time.h>

uint64_t clock_now_ms(void)
{
    struct timespec now = {0};

    (void)clock_gettime(CLOCK_MONOTONIC, &now); // Linux always has this clock
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

int clock_rest_of_tick_ms(uint64_t tick_start_ms)
{
    const uint64_t used = clock_now_ms() - tick_start_ms;

    return used < CLOCK_TICK_MS ? CLOCK_TICK_MS - (int)used : 0;
}
