#include "triples.h"

#include "testing.h"

uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

uint32_t oracle_gcd(uint32_t a, uint32_t b)
{
    while (b != 0) {
        const uint32_t rest = a % b;

        a = b;
        b = rest;
    }
    return a;
}

bool next_classic_query(triple_t *query)
{
    if (query->c < larger(query->a, query->b)) {
        query->c++;
    } else if (query->a != 0 && query->b < CLASSIC_MAX) {
        *query = (triple_t){query->a, query->b + 1, 1};
    } else {
        *query = (triple_t){query->a + 1, 1, 1};
    }
    return query->a <= CLASSIC_MAX;
}

triple_t random_classic_query(void)
{
    triple_t query;

    do {
        query.a = random_between(1, CLASSIC_MAX);
        query.b = random_between(1, CLASSIC_MAX);
        query.c = random_between(1, CLASSIC_MAX);
    } while (query.c > larger(query.a, query.b));
    return query;
}

triple_t random_query(uint32_t litres_max)
{
    triple_t query;

    query.a = random_between(0, 1) ? random_between(1, litres_max) : random_of_any_size(litres_max);
    query.b = random_between(0, 1) ? random_between(1, litres_max) : random_of_any_size(litres_max);
    query.c = random_between(0, larger(query.a, query.b));
    if (random_between(0, 3) != 0) {
        query.c -= query.c % larger(1, oracle_gcd(query.a, query.b));
    }
    return query;
}
