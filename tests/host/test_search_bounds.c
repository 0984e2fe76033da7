// The bounds that the search's memory rests on. The source is included, to look at its queue.
#include "firmware/puzzle/two_pot_search.c" // NOLINT(bugprone-suspicious-include)

#include <string.h>

#include "tests/support/oracle.h"
#include "tests/support/testing.h"

enum {
    UNUSED_ENTRY = 0xFF,
};

// Follows a node's link, and fails unless that leads to a new cell. A third waiting node would
// have no way to say where its parent is, and so would fail here or be missed in the count.
static void check_link(triple_t pots, uint32_t node)
{
    static uint32_t cells[QUEUE_CAPACITY][2];
    const uint32_t distance = queue[node] >> MOVE_BITS;

    assert_in_range(distance, 1, node);
    memcpy(cells[node], cells[node - distance], sizeof cells[0]);
    oracle_apply(pots, cells[node], queue[node] & MOVE_MASK);
    for (uint32_t earlier = 0; earlier < node; earlier++) {
        if (cells[earlier][0] == cells[node][0] && cells[earlier][1] == cells[node][1]) {
            fail_with("%u %u: node %u repeats node %u", pots.a, pots.b, node, earlier);
        }
    }
}

// A search for a target that fits no pot goes furthest: every other one is a beginning of it.
TEST(the_queue_and_its_links_stay_within_their_bounds)
{
    uint32_t most_nodes = 0;
    uint32_t furthest_parent = 0;

    for (uint32_t a = 1; a <= CLASSIC_MAX; a++) {
        for (uint32_t b = 1; b <= CLASSIC_MAX; b++) {
            uint32_t nodes = 1;

            memset(queue, UNUSED_ENTRY, sizeof queue);
            assert_ptr_equal(explore((cell_t){(uint8_t)a, (uint8_t)b}, CLASSIC_MAX + 1), queue);
            for (; nodes < QUEUE_CAPACITY && queue[nodes] != UNUSED_ENTRY; nodes++) {
                furthest_parent = larger(furthest_parent, queue[nodes] >> MOVE_BITS);
                check_link((triple_t){a, b, 0}, nodes);
            }
            // Each reachable cell of the rim just once, but for the corner where both are full.
            assert_int_equal(nodes, 2U * (a + b) / oracle_gcd(a, b) - 1);
            most_nodes = larger(most_nodes, nodes);
        }
    }
    assert_int_equal(most_nodes, 397);
    assert_int_equal(furthest_parent, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_queue_and_its_links_stay_within_their_bounds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
