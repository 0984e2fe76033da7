// The tests' own solvers. They share no code with the firmware.
#ifndef ORACLE_H
#define ORACLE_H

#include "problem.h"

typedef struct {
    bool possible;
    uint64_t length;
    // The exact plan, which lasts until the next call. If the pots are too large for a search it is
    // NULL, and only the first move is known.
    const step_t *steps;
    step_t first_step;
} solution_t;

// Both map every state as far as the goal. Quick for more goals of the same pots, start and rules.
solution_t oracle_search(const problem_t *problem);
bool oracle_has_plan_within(const problem_t *problem, uint32_t moves);

// The states that can be reached, the start among them, or 0 if they are more than that many.
uint32_t oracle_count_states(const problem_t *problem, uint32_t states_max);

// For two pots that start empty, with a tap: a congruence for each way to each cell of the goal.
solution_t oracle_formula(const problem_t *problem);

// For `A B C`: pours one way and then the other, and counts.
solution_t oracle_count_pours(const problem_t *problem);

// The search if that is quick enough, and otherwise the formula.
solution_t oracle_solve(const problem_t *problem);

#endif
