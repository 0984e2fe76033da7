// Any pouring puzzle, as the tests state it. It shares no type or code with the firmware's.
#ifndef PROBLEM_H
#define PROBLEM_H

#include <stdbool.h>
#include <stdint.h>

#include "triples.h"

enum {
    PROBLEM_POTS_MAX = 6,
    STEPS_MAX = PROBLEM_POTS_MAX * (PROBLEM_POTS_MAX + 1),
    WILDCARD = -1,
    EVERY_AMOUNT = -2, // a goal of `all`
};

typedef enum {
    WITH_TAP,
    NO_TAP,
    POUR_ONLY,
    RULE_SETS,
} rule_set_t;

typedef enum {
    IN_ANY_POT,
    IN_TOTAL,
    IN_EACH_POT,
    GOAL_KINDS,
} wanted_t;

// Its arrays start with pot 1.
typedef struct {
    int pots;
    rule_set_t rules;
    wanted_t wanted;
    int64_t size[PROBLEM_POTS_MAX];
    int64_t start[PROBLEM_POTS_MAX];
    int64_t goal[PROBLEM_POTS_MAX]; // just the first, unless it is IN_EACH_POT
} problem_t;

// A move by its pots' numbers, with 0 for the tap and the drain.
typedef struct {
    int from, to;
} step_t;

problem_t problem_of(triple_t triple);

int64_t problem_largest_size(const problem_t *problem);

bool problem_has_two_empty_pots_and_a_tap(const problem_t *problem);

// Sets the start that a line without `from` has.
void problem_set_usual_start(problem_t *problem);
bool problem_has_usual_start(const problem_t *problem);

void problem_apply(const problem_t *problem, int64_t levels[], step_t step);
bool problem_is_met(const problem_t *problem, const int64_t levels[]);

// The moves that the rules allow, in the order of the tie rule. Returns how many.
int problem_steps(const problem_t *problem, step_t steps[STEPS_MAX]);

// The levels after that many random moves from the start.
void problem_walk(const problem_t *problem, uint32_t moves, int64_t levels[]);

// Each lasts until its next call.
const char *step_name(step_t step);
const char *problem_line(const problem_t *problem);

// Any rules, start and kind of goal, with a goal that is often within reach.
problem_t random_problem(int pots, uint32_t size_max);

// Such a problem with a tap, and one amount that fits: in any pot, or in one named pot.
problem_t random_problem_of_one_amount(int pots, uint32_t size_max);
bool problem_has_a_tap_and_one_amount(const problem_t *problem);

// A problem with a tap, and a total or named pots. Its goal fits, but is seldom near.
problem_t random_hard_problem(int pots, uint32_t size_max);

// A random problem, scaled by a factor so small that its line fits the console.
problem_t random_problem_for_a_line(int pots, uint32_t size_max);

// Sizes from 2 with no common divisor, and the usual start. In the shape of the goal, x is partly
// full, and the entries come in any rotation. A shape of one x is an amount in any pot, and
// "total" a total.
problem_t random_problem_of_shape(int pots, uint32_t size_max, const char *shape, rule_set_t rules);

problem_t problem_scaled(problem_t problem, int64_t factor);

// Steps through every goal that fits the pots, from a goal of 0 IN_ANY_POT. False after the last.
bool problem_next_goal(problem_t *problem);

// Every size, start, rule and goal. Returns how many there were.
uint32_t for_every_problem(int pots, int64_t size_max, void (*check)(const problem_t *problem));

#endif
