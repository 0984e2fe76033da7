#include "puzzle.h"

void pots_set_usual_start(puzzle_t *puzzle)
{
    pot_t *largest = FIRST_POT(puzzle);

    FOR_EACH_POT (pot, puzzle) {
        pot->level = 0;
        if (pot->size > largest->size) {
            largest = pot;
        }
    }
    if (puzzle->rules != RULES_TAP_AND_DRAIN) {
        largest->level = largest->size;
    }
}

bool pots_move_is_allowed(const puzzle_t *puzzle, move_t move)
{
    const uint8_t source = MOVE_SOURCE(move);
    const uint8_t sink = MOVE_SINK(move);

    return source != sink && source <= puzzle->pots && sink <= puzzle->pots &&
           (source != OUTSIDE || puzzle->rules == RULES_TAP_AND_DRAIN) &&
           (sink != OUTSIDE || puzzle->rules != RULES_POUR_ONLY);
}

// Out of line, or the compiler works the addresses out afresh at each use.
NOINLINE static uint32_t pour(pot_t *source, pot_t *sink)
{
    uint32_t poured = sink->size - sink->level;

    if (poured > source->level) {
        poured = source->level;
    }
    sink->level += poured;
    source->level -= poured;
    return poured;
}

uint32_t pots_make_move(puzzle_t *puzzle, move_t move)
{
    // The outside is a vessel with enough water, and enough room, for any pot.
    puzzle->pot[OUTSIDE].level = LITRES_MAX;
    puzzle->pot[OUTSIDE].size = 2 * LITRES_MAX;
    return pour(&puzzle->pot[MOVE_SOURCE(move)], &puzzle->pot[MOVE_SINK(move)]);
}

NOINLINE void pots_undo_move(puzzle_t *puzzle, move_t move, uint32_t poured)
{
    puzzle->pot[MOVE_SOURCE(move)].level += poured;
    puzzle->pot[MOVE_SINK(move)].level -= poured;
}

uint8_t pots_moves_needed(const puzzle_t *puzzle)
{
    const uint32_t amount = puzzle->amount;
    uint8_t wrong_pots = 0;

    if (puzzle->goal_kind == GOAL_TOTAL) {
        return pots_water(puzzle) != amount;
    }
    if (puzzle->goal_kind == GOAL_ANY_POT) {
        FOR_EACH_POT (pot, puzzle) {
            if (pot->level == amount) {
                return 0;
            }
        }
        return 1;
    }
    FOR_EACH_POT (pot, puzzle) {
        if (pot->level != pot->goal && pot->goal != ANY_LEVEL) {
            wrong_pots++;
        }
    }
    return (uint8_t)(wrong_pots + 1) / 2; // a move changes two at most
}

NOINLINE uint32_t pots_goal_water(const puzzle_t *puzzle)
{
    uint32_t water = 0;

    if (puzzle->goal_kind != GOAL_EACH_POT) {
        return puzzle->amount;
    }
    FOR_EACH_POT (pot, puzzle) {
        if (pot->goal != ANY_LEVEL) {
            water += pot->goal;
        }
    }
    return water;
}

NOINLINE uint32_t pots_water(const puzzle_t *puzzle)
{
    uint32_t water = 0;

    FOR_EACH_POT (pot, puzzle) {
        water += pot->level;
    }
    return water;
}

NOINLINE uint32_t pots_capacity(const puzzle_t *puzzle)
{
    uint32_t capacity = 0;

    FOR_EACH_POT (pot, puzzle) {
        capacity += pot->size;
    }
    return capacity;
}

NOINLINE uint32_t pots_largest_size(const puzzle_t *puzzle)
{
    uint32_t largest = 0;

    FOR_EACH_POT (pot, puzzle) {
        if (pot->size > largest) {
            largest = pot->size;
        }
    }
    return largest;
}
