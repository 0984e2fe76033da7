#include "arithmetic.h"

_Static_assert(2 * LITRES_MAX <= INT32_MAX, "the two pots together are a modulus");

enum {
    // A goal's water is its amount, or that and a full pot. These totals come one after the other
    // on the cycle, and each lasts for two cells: before a pour and after it.
    CELLS_NEAR_GOAL = 3 * 2,
};

bool pots_arithmetic_suits(const puzzle_t *puzzle)
{
    return puzzle->pots == 2 && puzzle->rules == RULES_TAP_AND_DRAIN && pots_water(puzzle) == 0;
}

// Sets the pots to the first of those cells, and returns how many moves from FILL(1) lead there.
// A turn is a fill or a drop.
static uint32_t go_near_goal(puzzle_t *puzzle, uint32_t water, const result_t *result,
                             uint32_t cycle_turns)
{
    // Each fill of pot 1 adds its size to the water, and modulo the capacity so does each drop of
    // pot 2. A pour follows each.
    const uint32_t size_1 = puzzle->pot[1].size;
    uint32_t turns = pots_solve_congruence(pots_in_units(result, size_1),
                                           pots_in_units(result, water), cycle_turns);

    if (water != size_1) {
        water = water > size_1 ? water - size_1 : water + puzzle->pot[2].size;
        turns--;
    }
    // After a fill or a drop, pot 1 has all the water that it can hold.
    puzzle->pot[2].level = water;
    pots_make_move(puzzle, MOVE(2, 1));
    return 2 * turns - 1;
}

void pots_arithmetic_solve(puzzle_t *puzzle, move_t workspace[2], result_t *result)
{
    const uint32_t capacity = pots_capacity(puzzle);
    const uint32_t goal_water = pots_goal_water(puzzle);

    result->outcome = OUTCOME_SOLVED;
    if (goal_water == capacity) {
        workspace[0] = FILL(1);
        workspace[1] = FILL(2);
        result->moves = workspace;
        result->length = 2;
        return;
    }

    // The plan from FILL(2) runs round the same cycle the other way. The cycle's length is odd, so
    // one way to a cell is always the shorter. Of two cells that are equally near, the first is
    // reached from FILL(1), as the tie rule wants.
    const uint32_t cycle_turns = pots_in_units(result, capacity);
    uint32_t forward = go_near_goal(puzzle, goal_water, result, cycle_turns);
    uint32_t backward = 2 * cycle_turns - 1 - forward;

    result->plan = PLAN_ONE_WAY;
    result->length = UINT32_MAX;
    for (uint8_t cell = 0; cell < CELLS_NEAR_GOAL && backward != 0; cell++) {
        const uint32_t length = LESSER(forward, backward);
        const uint8_t source = forward < backward ? 1 : 2;

        if (length < result->length && pots_goal_holds(puzzle)) {
            result->length = length;
            result->source = source;
        }
        pots_make_move(puzzle, pots_arithmetic_next_move(puzzle, 1));
        forward++;
        backward--;
    }
    pots_make_move(puzzle, DROP(1));
    pots_make_move(puzzle, DROP(2));
}

NOINLINE move_t pots_arithmetic_next_move(const puzzle_t *puzzle, uint8_t source)
{
    const pot_t *from = source == 1 ? &puzzle->pot[1] : &puzzle->pot[2];
    const pot_t *to = source == 1 ? &puzzle->pot[2] : &puzzle->pot[1];
    const uint8_t sink = source == 1 ? 2 : 1;

    if (from->level == 0) {
        return FILL(source);
    }
    if (to->level == to->size) {
        return DROP(sink);
    }
    return MOVE(source, sink);
}
