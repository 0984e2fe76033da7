// Baseline for the host: breadth-first search as a textbook has it, with a hash set that doubles.
#ifndef HASH_SEARCH_H
#define HASH_SEARCH_H

#include <stddef.h>

#include "tests/support/problem.h"

typedef struct {
    bool is_settled; // before the memory ran out
    bool is_possible;
    uint32_t length;
    uint32_t states; // that it has seen
} hash_search_t;

hash_search_t hash_search(const problem_t *problem, void *memory, size_t bytes);

#endif
