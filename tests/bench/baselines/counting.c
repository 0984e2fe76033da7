// Baseline: pour each way and count. It finds the length alone, and needs no memory. The
// firmware has already ruled out the targets that it would never reach.
#include "firmware/searches/two_pot_search.h"

static uint16_t count_one_way(uint8_t source_size, uint8_t sink_size, uint8_t target)
{
    uint8_t source = source_size;
    uint8_t sink = 0;
    uint16_t length = 1;

    for (; source != target && sink != target; length++) {
        const uint8_t room = (uint8_t)(sink_size - sink);

        if (source == 0) {
            source = source_size;
        } else if (room == 0) {
            sink = 0;
        } else {
            const uint8_t poured = source < room ? source : room;

            source = (uint8_t)(source - poured);
            sink = (uint8_t)(sink + poured);
        }
    }
    return length;
}

void pots_two_pot_search(uint8_t size_1, uint8_t size_2, uint8_t target,
                         uint8_t workspace[TWO_POT_WORKSPACE_BYTES], result_t *result)
{
    const uint16_t forward = count_one_way(size_1, size_2, target);
    const uint16_t backward = count_one_way(size_2, size_1, target);

    result->outcome = OUTCOME_SOLVED;
    workspace[0] = FILL(forward <= backward ? 1 : 2); // all that is known of the plan
    result->moves = workspace;
    result->length = forward < backward ? forward : backward;
}
