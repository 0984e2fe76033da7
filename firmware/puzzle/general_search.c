#include "general_search.h"

#include <string.h>

#include "choices.h"
#include "euclid.h"

// A link is the rank of the move that led to a node, and two bits. Children are queued in the order
// of their parents, so the k-th first child belongs to the k-th node that has children.
enum {
    LINK_RANK = 0x3F,
    FIRST_CHILD = 0x40,
    HAS_CHILDREN = 0x80,
};

_Static_assert(RANKS - 1 <= LINK_RANK, "a rank fits a link");

static void scale_down(general_search_t *search, const puzzle_t *puzzle, uint32_t unit)
{
    small_pot_t *small = search->pots;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++, small++) {
        small->size = (uint8_t)quotient_of(pot->size, unit);
        small->start = small->level = (uint8_t)quotient_of(pot->level, unit);
        small->has_goal = puzzle->goal_kind == GOAL_EACH_POT && pot->goal != ANY_LEVEL;
        if (small->has_goal) {
            small->goal = (uint8_t)quotient_of(pot->goal, unit);
        }
    }
    search->pots_end = small;
    search->amount = (uint16_t)quotient_of(puzzle->amount, unit);
}

// This is puzzle_goal_holds() in bytes.
static bool goal_holds(const general_search_t *search)
{
    const goal_kind_t kind = search->puzzle->goal_kind;
    uint16_t water = 0;

    for (const small_pot_t *pot = search->pots; pot != search->pots_end; pot++) {
        if (kind == GOAL_ANY_POT && pot->level == search->amount) {
            return true;
        }
        if (pot->has_goal && pot->level != pot->goal) {
            return false;
        }
        water += pot->level;
    }
    return kind == GOAL_TOTAL ? water == search->amount : kind == GOAL_EACH_POT;
}

static bool has_room(const general_search_t *search)
{
    return search->waiting - search->links_end > search->puzzle->pots;
}

// Queues the pots' levels. Returns false if the workspace is full.
static bool enqueue(general_search_t *search, uint8_t link)
{
    if (!has_room(search)) {
        // The nodes that were expanded have left a gap above those that wait. Close it.
        const size_t bytes = (size_t)(search->waiting_end - search->waiting);

        search->waiting_end = search->workspace_end;
        search->waiting = memmove(search->waiting_end - bytes, search->waiting, bytes);
        if (!has_room(search)) {
            return false;
        }
    }

    const small_pot_t *const end = search->pots_end;
    uint8_t *waiting = search->waiting;

    for (const small_pot_t *pot = search->pots; pot != end; pot++) {
        *--waiting = pot->level;
    }
    search->waiting = waiting;
    *search->links_end++ = link;
    return true;
}

// Puts the levels of the first node that waits into the pots.
static pot_sets_t dequeue(general_search_t *search)
{
    const small_pot_t *const end = search->pots_end;
    uint8_t *waiting = search->waiting_end;
    pot_sets_t sets = {0};
    uint8_t bit = 1;

    for (small_pot_t *pot = search->pots; pot != end; pot++, bit = (uint8_t)(bit * 2)) {
        pot->level = *--waiting;
        pot_sets_add(&sets, bit, pot->level != 0, pot->level != pot->size,
                     pot->level == pot->start);
    }
    search->waiting_end = waiting;
    return sets;
}

// The last node meets the goal. One pass back through the links, with a second cursor on each
// one's parent, meets its ancestors. Their moves overwrite links that the pass has left behind.
static void trace_plan(general_search_t *search)
{
    move_t *first = search->links_end;
    const uint8_t *parent = search->node;
    const uint8_t *wanted = first - 1;

    for (const uint8_t *node = wanted; wanted != search->root; node--) {
        const uint8_t link = *node;

        while (!(*parent & HAS_CHILDREN)) {
            parent--;
        }
        if (node == wanted) {
            *--first = move_of_rank[link & LINK_RANK];
            wanted = parent;
        }
        if (link & FIRST_CHILD) {
            parent--;
        }
    }
    search->result->outcome = OUTCOME_SOLVED;
    search->result->moves = first;
    search->result->length = (uint16_t)(search->links_end - first);
}

static void add_child(general_search_t *search, rank_t rank)
{
    const bool is_first = !(*search->node & HAS_CHILDREN);

    *search->node |= HAS_CHILDREN;
    if (!enqueue(search, is_first ? rank | FIRST_CHILD : rank)) {
        search->result->outcome = OUTCOME_OUT_OF_MEMORY;
    } else if (goal_holds(search)) {
        trace_plan(search);
    }
}

// This is puzzle_make_move() in bytes. It leaves the pots as it found them.
static void try_move(general_search_t *search, rank_t rank)
{
    const move_t move = move_of_rank[rank];
    uint8_t outside = 0;
    uint8_t *source = &outside;
    uint8_t *sink = &outside;
    uint8_t poured = UINT8_MAX;

    if (MOVE_SOURCE(move) != OUTSIDE) {
        source = &search->pots[MOVE_SOURCE(move) - 1].level;
        poured = *source;
    }
    if (MOVE_SINK(move) != OUTSIDE) {
        small_pot_t *pot = &search->pots[MOVE_SINK(move) - 1];
        const uint8_t room = (uint8_t)(pot->size - pot->level);

        sink = &pot->level;
        poured = poured < room ? poured : room;
    }

    const uint8_t in_source = *source;
    const uint8_t in_sink = *sink;

    *source = (uint8_t)(in_source - poured);
    *sink = (uint8_t)(in_sink + poured);
    if (faces_mark(search->workspace, search->pots, search->pots_end)) {
        add_child(search, rank);
    }
    *source = in_source;
    *sink = in_sink;
}

void general_search_start(general_search_t *search, puzzle_t *puzzle, uint8_t *workspace,
                          uint16_t workspace_bytes, result_t *result)
{
    search->puzzle = puzzle;
    search->workspace = workspace;
    search->result = result;
    if (quotient_of(puzzle_largest_size(puzzle), result->unit) > GENERAL_UNITS_MAX) {
        result->outcome = OUTCOME_POT_TOO_LARGE;
        return;
    }
    scale_down(search, puzzle, result->unit);

    const uint32_t visited_bytes =
        faces_lay_out(search->pots, search->pots_end, puzzle->rules == RULES_POUR_ONLY);

    if (visited_bytes < workspace_bytes) {
        memset(workspace, 0, (size_t)visited_bytes);
        search->root = search->node = search->links_end = workspace + visited_bytes;
        search->waiting = search->waiting_end = search->workspace_end = workspace + workspace_bytes;
        faces_mark(search->workspace, search->pots, search->pots_end);
        if (enqueue(search, RANK_NONE)) {
            return;
        }
    }
    result->outcome = OUTCOME_OUT_OF_MEMORY;
}

// The moves are tried in the order of the tie rule, so the first plan found is the right one.
void general_search_step(general_search_t *search)
{
    result_t *const result = search->result;
    choices_t choices;

    choices_start(&choices, search->puzzle->rules, dequeue(search), *search->node & LINK_RANK);
    while (choices_next(&choices)) {
        try_move(search, choices.rank);
        if (result->outcome != OUTCOME_OPEN) {
            return;
        }
    }
    if (++search->node == search->links_end) {
        result->outcome = OUTCOME_IMPOSSIBLE;
        result->reason = REASON_ALL_TRIED;
    }
}
