// The searches that are promised to fit a board. One for a goal out of reach takes the most room
// and work, since every other with the same pots, start and rules is a beginning of it.
#include "firmware/solvers/promises.h"
#include "solving.h"
#include "tests/support/testing.h"

// Two pots with any start, and three with `pour only`, are too many to try, so their bound is
// derived:
//
// 1. The states lie in a flat polygon with c corners: 4 for two pots, and at most 6 for three.
// 2. Every state but the start is on its edge, which has at most 4 x 255 or 3 x 255 states. Each
//    takes one link.
// 3. As on the rim, the states between the corners form strings, and their other moves lead to
//    corners.
// 4. The search enters a string only from the start or a corner, by one of six moves, and spreads
//    two ways. That makes 12 (c + 1) fronts.
// 5. One distance has at most a node on each front, and the corners. Nodes of two distances wait,
//    so at most 2 (12 (c + 1) + c) do.
//
// These are the bitset, a link for each node, and the waiting nodes' levels. promises.h asserts
// what an AVR's search and its pots take besides.
enum {
    TWO_POTS_BOUND = 128 + 1021 + 128 * 2,
    THREE_POTS_POUR_ONLY_BOUND = 192 + 766 + 180 * 3,
    SEARCH_AND_POTS = sizeof(general_search_t) + 3 * sizeof(small_pot_t), // on this computer
};

_Static_assert(TWO_POTS_BOUND + BYTES_BESIDE_BITSET_AND_QUEUE <= (int)UNO_WORKSPACE &&
                   THREE_POTS_POUR_ONLY_BOUND + BYTES_BESIDE_BITSET_AND_QUEUE <= (int)UNO_WORKSPACE,
               "both bounds fit a board with 2 KB");

// Deepening may have used all of the common share before it.
static void search_on_its_own_share(uint8_t *workspace, size_t bytes, result_t *result)
{
    general_search_t *const search = (void *)workspace;
    wide_t share = allowance_for(bytes).for_breadth_first;

    assert_true(pots_general_search_bytes(result) <=
                bytes / 4 * 3); // or the sparse search is first
    pots_general_search_start(search, bytes, result);
    while (result->outcome == OUTCOME_OPEN &&
           allowance_take(&share, pots_general_search_step(search))) {
    }
}

static void check_fits(problem_t problem, uint16_t workspace_bytes)
{
    problem.wanted = IN_TOTAL;
    problem.goal[0] = 1000;

    attempt_t attempt = attempt_with(&problem, workspace_bytes, search_on_its_own_share);

    attempt_check(&attempt, &problem, (solution_t){.possible = false});
}

static void check_all_three_pots(int64_t size_max, uint16_t workspace_bytes)
{
    for (int64_t i = 0; i < size_max * size_max * size_max; i++) {
        for (rule_set_t rules = WITH_TAP; rules < RULE_SETS; rules++) {
            problem_t problem = {
                .pots = 3,
                .rules = rules,
                .size = {i % size_max + 1, i / size_max % size_max + 1,
                         i / size_max / size_max + 1},
            };

            problem_set_usual_start(&problem);
            check_fits(problem, workspace_bytes);
        }
    }
}

TEST(all_three_pots_up_to_12_fit_an_uno)
{
    check_all_three_pots(12, UNO_WORKSPACE);
}

TEST(all_three_pots_up_to_30_fit_a_mega)
{
    check_all_three_pots(30, MEGA_WORKSPACE);
}

TEST(seeded_pots_up_to_255_stay_within_the_derived_bounds)
{
    random_seed(15);
    for (int round = 0; round < 6000; round++) {
        const int pots = 2 + round % 2;
        problem_t problem = random_problem(pots, 255);

        for (int i = 0; i < pots && round % 4 < 2; i++) {
            problem.size[i] = random_between(245, 255);
            problem.start[i] = random_between(0, 245);
        }
        if (pots == 3) {
            problem.rules = POUR_ONLY;
        }
        check_fits(problem,
                   SEARCH_AND_POTS + (pots == 2 ? TWO_POTS_BOUND : THREE_POTS_POUR_ONLY_BOUND));
    }
}
