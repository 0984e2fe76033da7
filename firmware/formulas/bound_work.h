// What the bound costs in work, and how much of it fits a step. Only bound.c includes this.
#ifndef BOUND_WORK_H
#define BOUND_WORK_H

#include "bound.h"

enum {
    WORK_OF_A_STATE = 120,
    WORK_OF_A_POT = 42, // in each pass over the pots
    WORK_OF_AN_ACCOUNT = 168,
    WORK_OF_EXCEPTIONS = 100, // for each set of them, in the fills and drops
    WORK_OF_A_LOOKUP = 50,    // there too
    WORK_OF_A_SUM = 38,       // of the water in a set of pots
    WORK_OF_A_SET = 140,      // in a recipe
    WORK_OF_A_WAY = 50,       // there too
};

// More than these would not fit a step.
enum {
    UNTOUCHED_MAX = 4, // for the fills and drops
    WAYS_MAX = 243,    // in all recipes together
};

// Six pots have 243 accounts and 64 sets. With four of them untouched, there are 16 sets of
// exceptions and 324 lookups.
_Static_assert(POTS_MAX <= 6, "the figures here are for six pots");
_Static_assert(WORK_OF_A_STATE + WORK_OF_A_POT * 12 + WORK_OF_AN_ACCOUNT * 243L <= BOUND_WORK_MAX,
               "a total's bound fits a step");
_Static_assert(WORK_OF_A_STATE + WORK_OF_A_POT * 6 + WORK_OF_EXCEPTIONS * 16 +
                       WORK_OF_A_LOOKUP * 324L + (WORK_OF_A_SUM + WORK_OF_A_SET) * 64L +
                       WORK_OF_A_WAY * (long)WAYS_MAX <=
                   BOUND_WORK_MAX,
               "so does that for named pots");

// What a state costs, by its number of partly full pots. Each doubles their sets. It also triples
// the ways of a recipe, which may leave it alone, pour it out or fill it up.
typedef struct {
    work_t of_the_sums;
    work_t of_a_recipe;
    uint8_t recipes_max;
} price_t;

// clang-format off
#define PRICE(sets, ways) {                                                 \
    .of_the_sums = WORK_OF_A_SUM * (sets),                                  \
    .of_a_recipe = WORK_OF_A_SET * (sets) + WORK_OF_A_WAY * (work_t)(ways), \
    .recipes_max = WAYS_MAX / (ways)}
// clang-format on

static const FLASH price_t prices[] = {PRICE(1, 1),   PRICE(2, 3),    PRICE(4, 9),   PRICE(8, 27),
                                       PRICE(16, 81), PRICE(32, 243), PRICE(64, 729)};

#endif
