// Both solvers against the oracle.
#include "firmware/puzzle/arithmetic.h"
#include "firmware/puzzle/plan.h"
#include "tests/support/oracle.h"
#include "tests/support/testing.h"

static void require(bool holds, triple_t query, const char *what)
{
    if (!holds) {
        fail_with("%u %u %u: %s", query.a, query.b, query.c, what);
    }
}

static puzzle_t puzzle_of(triple_t query)
{
    return (puzzle_t){{query.a, query.b}, query.c};
}

// Checks the length and the tie rule, and replays up to `replayed` moves.
static void check(triple_t query, answer_t expected, uint32_t replayed)
{
    const puzzle_t puzzle = puzzle_of(query);
    uint32_t litres[2] = {0, 0};
    plan_t plan;

    require(plan_find(&plan, &puzzle) == expected.possible, query, "wrongly (im)possible");
    require(plan.moves_left == expected.length, query, "wrong length");
    for (uint32_t step = 0; step < replayed && plan.moves_left != 0; step++) {
        const move_t move = plan_take_move(&plan);

        require(step != 0 || move == expected.first_move, query, "the tie rule is broken");
        oracle_apply(query, litres, move);
        require(plan.litres[0] == litres[0] && plan.litres[1] == litres[1], query, "wrong litres");
        require((litres[0] == query.c || litres[1] == query.c) == (plan.moves_left == 0), query,
                "C does not come with the last move");
    }
}

TEST(every_classic_query)
{
    uint32_t count = 0;
    uint32_t impossible = 0;
    uint32_t longest = 0;

    for (triple_t query = {0}; next_classic_query(&query); count++) {
        const answer_t expected = oracle_search(query);

        check(query, expected, UINT32_MAX);
        require(expected.length < query.a + query.b, query, "a plan of A + B moves or more");
        impossible += !expected.possible;
        longest = larger(longest, (uint32_t)expected.length);
    }
    assert_int_equal(count, CLASSIC_QUERIES);
    assert_int_equal(impossible, 181046);
    assert_int_equal(longest, 196);
}

TEST(both_solvers_make_the_same_moves)
{
    for (triple_t query = {0}; next_classic_query(&query);) {
        const puzzle_t puzzle = puzzle_of(query);
        uint8_t source = 0;
        plan_t searched;

        require(!plan_find(&searched, &puzzle) || searched.stored_moves, query, "not searched");
        require(one_way_solve(&puzzle, &source) == searched.moves_left, query, "lengths differ");
        while (searched.moves_left != 0) {
            const move_t move = one_way_next_move(&puzzle, searched.litres, source);

            require(plan_take_move(&searched) == move, query, "moves differ");
        }
    }
}

TEST(larger_pots_agree_with_a_search_of_the_whole_grid)
{
    random_seed(2);
    for (int round = 0; round < 60; round++) {
        triple_t query = random_query(3000);

        check(query, oracle_search(query), UINT32_MAX);
        for (query.c = 0; query.c <= larger(query.a, query.b) + 1; query.c++) {
            check(query, oracle_search(query), 1);
        }
    }
}

TEST(pots_of_millions_agree_with_counting_the_pours)
{
    random_seed(3);
    for (int round = 0; round < 40; round++) {
        const triple_t query = random_query(3000000);
        const answer_t counted = oracle_count_pours(query);

        check(query, counted, UINT32_MAX);
        require(oracle_formula(query).length == counted.length, query, "the oracles disagree");
    }
}

TEST(pots_up_to_the_limit_agree_with_the_formula)
{
    random_seed(4);
    for (int round = 0; round < 10000; round++) {
        const triple_t query = random_query(LITRES_MAX);

        check(query, oracle_formula(query), 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_classic_query),
        cmocka_unit_test(both_solvers_make_the_same_moves),
        cmocka_unit_test(larger_pots_agree_with_a_search_of_the_whole_grid),
        cmocka_unit_test(pots_of_millions_agree_with_counting_the_pours),
        cmocka_unit_test(pots_up_to_the_limit_agree_with_the_formula),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
