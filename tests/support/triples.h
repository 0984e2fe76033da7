// Queries of the form `A B C`, in order or at random.
#ifndef TRIPLES_H
#define TRIPLES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CLASSIC_MAX = 100,
    CLASSIC_QUERIES = 671650,
};

typedef struct {
    uint32_t a, b, c;
} triple_t;

uint32_t oracle_gcd(uint32_t a, uint32_t b);
uint32_t larger(uint32_t a, uint32_t b);

// Steps through the classic range from a zeroed query. False after the last.
bool next_classic_query(triple_t *query);

// Every classic query is as likely as any other.
triple_t random_classic_query(void);

// Pots of any size up to the given one, and a target that can mostly be reached.
triple_t random_query(uint32_t litres_max);

#endif
