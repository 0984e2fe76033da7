// The table of potfuls, against a plain search along the whole number line.
#include <stdlib.h>
#include <string.h>

#include "solving.h"
#include "tests/support/testing.h"

enum {
    REACH = 2 * MEGA_WORKSPACE, // litres either way
};

// Each entry is the fewest potfuls for its place less REACH, or -1.
static const int *fewest_potfuls(const problem_t *problem)
{
    static int fewest[2 * REACH + 1];
    static int queue[2 * REACH + 1];
    int count = 1;

    memset(fewest, -1, sizeof fewest);
    fewest[queue[0] = REACH] = 0;
    for (int head = 0; head != count; head++) {
        for (int i = 0; i < 2 * problem->pots; i++) {
            const int next = queue[head] + (int)problem->size[i / 2] * (i % 2 != 0 ? 1 : -1);

            if (next >= 0 && next <= 2 * REACH && fewest[next] < 0) {
                fewest[queue[count++] = next] = fewest[queue[head]] + 1;
            }
        }
    }
    return fewest;
}

// Returns whether it has overflowed, which is whether an entry is too large for its byte.
static bool check_table(const problem_t *problem)
{
    puzzle_t puzzle = puzzle_of(problem);
    const result_t result = {.puzzle = &puzzle, .unit = 1};
    potfuls_t *table = malloc(pots_potfuls_bytes(&result));
    const int *fewest = fewest_potfuls(problem) + REACH;
    bool is_too_large = false;

    fill_table(table, &result);
    for (int litres = -(int)table->capacity; litres <= (int)table->capacity; litres++) {
        is_too_large |= fewest[litres] >= POTFULS_UNKNOWN;
        assert_int_equal(potfuls_for(table, litres),
                         fewest[litres] < 0 || fewest[litres] > POTFULS_UNKNOWN ? POTFULS_UNKNOWN
                                                                                : fewest[litres]);
    }
    assert_int_equal(table->has_overflowed, is_too_large);
    free(table);
    return is_too_large;
}

TEST(seeded_sizes)
{
    int overflows = 0;

    random_seed(37);
    for (int round = 0; round < 600; round++) {
        const problem_t problem = random_problem(2 + round % 5, random_of_any_size(1200));

        overflows += check_table(&problem);
    }
    assert_in_range(overflows, 3, 100);
}

// docs/potfuls.md says why only these sizes could make an entry of 255.
TEST(four_pots_up_to_255_never_overflow_the_table)
{
    for (uint32_t largest = 250; largest <= 255; largest++) {
        for (uint32_t other = 1; other < largest; other++) {
            assert_false(
                check_table(&(problem_t){.pots = 4, .size = {largest, largest, largest, other}}));
        }
    }
}

// The most potfuls are 254, 255 and 256, also where some amounts cannot be made at all.
TEST(the_table_overflows_at_exactly_255_potfuls)
{
    for (int64_t scale = 1; scale <= 2; scale++) {
        assert_false(check_table(&(problem_t){.pots = 2, .size = {255 * scale, 254 * scale}}));
        assert_true(check_table(&(problem_t){.pots = 2, .size = {256 * scale, 255 * scale}}));
        assert_true(check_table(&(problem_t){.pots = 2, .size = {257 * scale, 256 * scale}}));
    }
}
