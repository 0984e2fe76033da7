#include "sparse_search.h"

#include <string.h>

enum {
    MOVES_IN_A_STEP = 6, // each may take 0.4 ms
    WORK_OF_A_MOVE = 900,
    WORK_OF_A_KEY_BYTE = 50, // in each move
};

// Nodes are numbered from 1 in the order of the queue, and 0 is none. There are as many buckets as
// nodes, so each node has room for one bucket's start.
typedef struct {
    place_t first_in_bucket;
    place_t next_in_bucket;
    uint8_t key[];
} node_t;

NOINLINE static node_t *node_at(const sparse_search_t *search, place_t number)
{
    return (void *)(search->nodes_end - (size_t)number * search->node_bytes);
}

// Linear hashing: the keys of a bucket that is yet to come lie in the one that it will split.
static place_t *bucket_of(const sparse_search_t *search, const uint8_t *key)
{
    place_t bucket = pots_scaled_hash(&search->scaled, key) & search->mask;

    if (bucket >= search->nodes) {
        bucket &= search->mask / 2;
    }
    return &node_at(search, (place_t)(bucket + 1))->first_in_bucket;
}

static bool has_seen(const sparse_search_t *search, const uint8_t *key)
{
    for (place_t number = *bucket_of(search, key); number != 0;) {
        const node_t *const node = node_at(search, number);

        if (memcmp(node->key, key, search->scaled.key_bytes) == 0) {
            return true;
        }
        number = node->next_in_bucket;
    }
    return false;
}

// The new node brings a new bucket. It and the nodes of the bucket that splits are sorted in anew.
static void add_node(sparse_search_t *search, const uint8_t *key)
{
    if (search->nodes > search->mask) {
        search->mask = (place_t)(2 * search->mask + 1);
    }

    node_t *const split = node_at(search, (place_t)((search->nodes & search->mask / 2) + 1));
    node_t *node = node_at(search, ++search->nodes);

    memcpy(node->key, key, search->scaled.key_bytes);
    node->first_in_bucket = 0;
    node->next_in_bucket = split->first_in_bucket;
    split->first_in_bucket = 0;
    for (place_t number = search->nodes, next = 0; number != 0; number = next) {
        node = node_at(search, number);

        place_t *const bucket = bucket_of(search, node->key);

        next = node->next_in_bucket;
        node->next_in_bucket = *bucket;
        *bucket = number;
    }
}

// For one more node and its link. Its number must not wrap either.
static bool has_room(const sparse_search_t *search)
{
    return (uint8_t *)node_at(search, search->nodes) - search->links.end > search->node_bytes &&
           search->nodes != (place_t)-1;
}

// Queues the pots' levels, to which the move has led, unless they were seen before.
static void visit(sparse_search_t *search, move_t move)
{
    scaled_t *const scaled = &search->scaled;

    pots_scaled_write_key(scaled);
    if (search->nodes != 0 && has_seen(search, scaled->key)) {
        return;
    }
    if (!has_room(search)) {
        result_pass_on(search->result);
        return;
    }
    add_node(search, scaled->key);
    links_add(&search->links, move);
    if (pots_goal_holds(&scaled->puzzle)) {
        links_end_at_goal(&search->links, search->result);
    }
}

NOINLINE static void start_next_node(sparse_search_t *search)
{
    scaled_t *const scaled = &search->scaled;
    const place_t number =
        (place_t)(search->nodes + 1U - (size_t)(search->links.end - search->links.node));

    pots_scaled_read_key(scaled, node_at(search, number)->key);
    pots_choices_start(&search->choices, scaled->puzzle.rules,
                       pots_sets_of(&scaled->puzzle, search->untouched),
                       *search->links.node & MOVE_MASK);
}

void pots_sparse_search_start(sparse_search_t *search, size_t workspace_bytes, result_t *result)
{
    scaled_t *const scaled = &search->scaled;

    pots_scaled_start(scaled, result);
    search->result = result;
    search->nodes_end = (uint8_t *)search + ROUND_DOWN(workspace_bytes, node_t);
    search->node_bytes = (uint8_t)ROUND_UP(sizeof(node_t) + scaled->key_bytes, node_t);
    search->nodes = search->mask = 0;
    search->untouched = pots_partly_full(&scaled->puzzle);
    links_start(&search->links, (uint8_t *)(search + 1));
    visit(search, NO_MOVE);
    if (result->outcome == OUTCOME_OPEN) {
        start_next_node(search);
    }
}

// The moves are tried in the order of the tie rule, so the first plan found is the right one.
work_t pots_sparse_search_step(sparse_search_t *search)
{
    links_t *const links = &search->links;

    if (links->has_goal) {
        pots_links_trace_back(links, search->result);
        return 0;
    }
    for (uint8_t left = MOVES_IN_A_STEP;
         left != 0 && !links->has_goal && search->result->outcome == OUTCOME_OPEN; left--) {
        const move_t move = pots_choices_next(&search->choices);

        if (move != NO_MOVE) {
            const uint32_t poured = pots_make_move(&search->scaled.puzzle, move);

            visit(search, move);
            pots_undo_move(&search->scaled.puzzle, move, poured);
        } else if (pots_links_go_on(links, search->result)) {
            start_next_node(search);
        }
    }
    return links->has_goal
               ? 0
               : (work_t)(MOVES_IN_A_STEP *
                          (WORK_OF_A_MOVE + WORK_OF_A_KEY_BYTE * search->scaled.key_bytes));
}
