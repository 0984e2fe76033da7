#include "arithmetic.h"

#include "../../hal/compiler.h"
#include "euclid.h"

// A pour follows every fill and every drop. A target that fits the source shows there as the
// sink fills for the last time, which saves the last drop and its pour.
static uint32_t count_moves(uint32_t fills_and_drops, uint32_t source_capacity, uint32_t target)
{
    return 2 * (target < source_capacity ? fills_and_drops - 1 : fills_and_drops);
}

NOINLINE uint32_t one_way_solve(const puzzle_t *puzzle, uint8_t *source)
{
    const uint32_t a = puzzle->capacity[0];
    const uint32_t b = puzzle->capacity[1];
    const uint32_t target = puzzle->target;

    if (target == a || target == b) {
        *source = target != a;
        return 1;
    }

    const bezout_t bezout = euclid(a, b);

    if (target % bezout.gcd != 0) {
        return 0;
    }

    // From pot 0 to pot 1: the least fills >= 1 with fills * a - drops * b = target.
    const uint32_t period = b / bezout.gcd;
    uint32_t fills = (uint32_t)((uint64_t)bezout.factor * (target / bezout.gcd) % period);

    if (fills == 0) {
        fills = period;
    }

    const uint32_t drops = (uint32_t)(((uint64_t)fills * a - target) / b);

    // Both ways run round the same cycle of (a + b) / gcd fills and drops, and meet at the target.
    const uint32_t forward = count_moves(fills + drops, a, target);
    const uint32_t backward = count_moves((a + b) / bezout.gcd - (fills + drops), b, target);

    *source = backward < forward;
    return backward < forward ? backward : forward;
}

move_t one_way_next_move(const puzzle_t *puzzle, const uint32_t litres[2], uint8_t source)
{
    const uint8_t sink = !source;

    if (litres[source] == 0) {
        return (move_t)(FILL_1 + source);
    }
    if (litres[sink] == puzzle->capacity[sink]) {
        return (move_t)(DROP_1 + sink);
    }
    return (move_t)(POUR_1_2 + source);
}
