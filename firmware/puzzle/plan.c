#include "plan.h"

#include <stddef.h>

#include "arithmetic.h"
#include "two_pot_search.h"

typedef uint32_t litres_t;
#include "rules.h"

bool plan_find(plan_t *plan, const puzzle_t *puzzle)
{
    const uint32_t largest = puzzle_largest_pot(puzzle);

    *plan = (plan_t){.puzzle = puzzle};
    if (puzzle->target == 0) {
        return true;
    }
    if (puzzle->target > largest) {
        return false;
    }
    if (largest <= SEARCH_LITRES_MAX) {
        plan->moves_left = search_solve((uint8_t)puzzle->capacity[0], (uint8_t)puzzle->capacity[1],
                                        (uint8_t)puzzle->target, &plan->stored_moves);
    } else {
        plan->moves_left = one_way_solve(puzzle, &plan->source);
    }
    return plan->moves_left != 0;
}

move_t plan_take_move(plan_t *plan)
{
    const move_t move = plan->stored_moves != NULL
                            ? *plan->stored_moves++
                            : one_way_next_move(plan->puzzle, plan->litres, plan->source);

    apply_move(plan->litres, plan->puzzle->capacity, move);
    plan->moves_left--;
    return move;
}
