// The queue of a breadth-first search: a byte for each node, which links it to its parent.
#ifndef LINKS_H
#define LINKS_H

#include "../puzzle/result.h"

typedef struct {
    uint8_t *node; // the link of the node being expanded
    uint8_t *end;
    bool has_goal; // as the last node

    // A layer is the nodes that are equally far from the root.
    uint8_t *layer_end; // of the node being expanded
    place_t layers_done;
} links_t;

// A link is the move that led to a node, and these two bits. Children are queued in the order of
// their parents, so the k-th first child belongs to the k-th node that has children.
enum {
    LINK_FIRST_CHILD = 0x08,
    LINK_HAS_CHILDREN = 0x80,
};

// The links will grow up from `first`. The first that is added is the root's, with NO_MOVE.
static inline void links_start(links_t *links, uint8_t *first)
{
    links->node = links->end = first;
    links->has_goal = false;
    if (!LEAVE_OUT_EXTRAS) { // a small chip does not say what it has ruled out
        links->layer_end = first + 1;
        links->layers_done = 0;
    }
}

// Queues a child of the node that is being expanded.
static inline void links_add(links_t *links, move_t move)
{
    uint8_t link = move;

    if (move != NO_MOVE && !(*links->node & LINK_HAS_CHILDREN)) {
        *links->node |= LINK_HAS_CHILDREN;
        link |= LINK_FIRST_CHILD;
    }
    *links->end++ = link;
}

// Goes on from a node whose children are all queued, and are not the goal. Returns false if no node
// waits, which proves the puzzle impossible.
bool pots_links_go_on(links_t *links, result_t *result);

// Notes that the last node is the goal. The result's plan will end where its link is.
static inline void links_end_at_goal(links_t *links, result_t *result)
{
    links->has_goal = true;
    result->moves = links->end;
}

// After that, each call finds one more move of the plan, until the result is solved.
void pots_links_trace_back(links_t *links, result_t *result);

#endif
