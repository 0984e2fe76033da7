#include "puzzle.h"

#include "../../hal/compiler.h"

// Out of line, or the compiler works the addresses out afresh at each use.
NOINLINE static void pour(pot_t *source, pot_t *sink)
{
    const uint32_t water = source->level + sink->level;

    sink->level = water < sink->size ? water : sink->size;
    source->level = water - sink->level;
}

void puzzle_make_move(puzzle_t *puzzle, move_t move)
{
    // The outside is a vessel with enough water, and enough room, for any pot.
    puzzle->pot[OUTSIDE].level = LITRES_MAX;
    puzzle->pot[OUTSIDE].size = 2 * LITRES_MAX;
    pour(&puzzle->pot[MOVE_SOURCE(move)], &puzzle->pot[MOVE_SINK(move)]);
}

bool puzzle_goal_holds(const puzzle_t *puzzle)
{
    if (puzzle->goal_kind == GOAL_TOTAL) {
        return puzzle_water(puzzle) == puzzle->amount;
    }
    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        if (puzzle->goal_kind == GOAL_ANY_POT) {
            if (pot->level == puzzle->amount) {
                return true;
            }
        } else if (pot->level != pot->goal && pot->goal != ANY_LEVEL) {
            return false;
        }
    }
    return puzzle->goal_kind == GOAL_EACH_POT;
}

uint32_t puzzle_goal_water(const puzzle_t *puzzle)
{
    uint32_t water = 0;

    if (puzzle->goal_kind != GOAL_EACH_POT) {
        return puzzle->amount;
    }
    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        if (pot->goal != ANY_LEVEL) {
            water += pot->goal;
        }
    }
    return water;
}

NOINLINE uint32_t puzzle_water(const puzzle_t *puzzle)
{
    uint32_t water = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        water += pot->level;
    }
    return water;
}

NOINLINE uint32_t puzzle_capacity(const puzzle_t *puzzle)
{
    uint32_t capacity = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        capacity += pot->size;
    }
    return capacity;
}

uint32_t puzzle_largest_size(const puzzle_t *puzzle)
{
    uint32_t largest = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        if (pot->size > largest) {
            largest = pot->size;
        }
    }
    return largest;
}
