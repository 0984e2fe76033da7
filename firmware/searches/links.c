#include "links.h"

NOINLINE bool pots_links_go_on(links_t *links, result_t *result)
{
    if (++links->node == links->end) {
        result_prove_impossible(result, REASON_ALL_TRIED);
        return false;
    }
    // With the root's layer done, every plan of one move has been tried, and so on.
    if (!LEAVE_OUT_EXTRAS && links->node == links->layer_end) {
        links->layer_end = links->end;
        result_rule_out(result, ++links->layers_done);
    }
    return true;
}

// The last node lies on the plan, and `node` is its parent. This puts its move before the plan's
// later ones, and drops links until the same holds for the parent. The plan grows down from the
// goal's link, over those that are dropped.
void pots_links_trace_back(links_t *links, result_t *result)
{
    uint8_t *const parent = links->node;
    const uint8_t *last = links->end - 1;
    const move_t move = *last & MOVE_MASK;

    if ((*parent & MOVE_MASK) == NO_MOVE) { // the root
        result->outcome = OUTCOME_SOLVED;
    } else {
        uint8_t *node = parent;

        for (; last != parent; last--) {
            if (*last & LINK_FIRST_CHILD) {
                while (!(*--node & LINK_HAS_CHILDREN)) {
                }
            }
        }
        links->node = node;
        links->end = parent + 1;
    }
    *--result->moves = move;
    result->length++;
}
