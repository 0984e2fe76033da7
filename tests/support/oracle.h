// The tests' own solvers for `A B C`. They share no code with the firmware.
#ifndef ORACLE_H
#define ORACLE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CLASSIC_MAX = 100,
    CLASSIC_QUERIES = 671650,
};

typedef struct {
    uint32_t a, b, c;
} triple_t;

typedef struct {
    bool possible;
    uint64_t length;
    int first_move; // if there is one: 0 for FILL(1), which wins a tie, or 1 for FILL(2)
} answer_t;

// Breadth-first search over the whole grid. Quick for further queries on the same pots.
answer_t oracle_search(triple_t query);

// Pours one way and then the other, and counts.
answer_t oracle_count_pours(triple_t query);

// Solves a congruence for each way.
answer_t oracle_formula(triple_t query);

uint32_t oracle_gcd(uint32_t a, uint32_t b);

// By Euler's theorem, since the firmware uses Euclid's algorithm.
uint64_t oracle_inverse(uint64_t number, uint64_t modulus);

uint32_t larger(uint32_t a, uint32_t b);

// Steps through the classic range from a zeroed query. False after the last.
bool next_classic_query(triple_t *query);

// Every classic query is as likely as any other.
triple_t random_classic_query(void);

// Pots of any size up to the given one, and a target that can mostly be reached.
triple_t random_query(uint32_t litres_max);

#endif
