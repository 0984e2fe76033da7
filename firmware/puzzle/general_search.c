#include "general_search.h"

#include <string.h>

#include "../../hal/compiler.h"
#include "euclid.h"

// A link is the move that led to a node, and these bits. Children are queued in the order of their
// parents, so the k-th first child belongs to the k-th node that has children.
enum {
    FIRST_CHILD = 0x08,
    HAS_CHILDREN = 0x80,
};

// The tie rule's order is that of the moves as numbers, once the pours are put after the rest.
#define POUR_RANK(move) ((uint8_t)((move) | 0x80))

static void scale_down(general_search_t *search, const puzzle_t *puzzle, uint32_t unit)
{
    small_pot_t *small = search->pots;
    uint8_t number = 1;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++, small++) {
        small->number = number++;
        small->size = (uint8_t)quotient_of(pot->size, unit);
        small->level = (uint8_t)quotient_of(pot->level, unit);
        small->has_goal = pot->goal <= pot->size; // as ANY_LEVEL is not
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
NOINLINE static bool enqueue(general_search_t *search, uint8_t link)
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
static void dequeue(general_search_t *search)
{
    const small_pot_t *const end = search->pots_end;
    uint8_t *waiting = search->waiting_end;
    const move_t move = *search->node & MOVE_MASK;
    const uint8_t source = MOVE_SOURCE(move);
    const uint8_t sink = MOVE_SINK(move);

    for (small_pot_t *pot = search->pots; pot != end; pot++) {
        pot->level = *--waiting;
        pot->in_last_move = pot->number == source || pot->number == sink;
    }
    search->waiting_end = waiting;
    search->last_rank = source == OUTSIDE || sink == OUTSIDE ? move : POUR_RANK(move);
    search->move_back = MOVE(sink, source);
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
            *--first = link & MOVE_MASK;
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

NOINLINE static void add_child(general_search_t *search, move_t move)
{
    const bool is_first = !(*search->node & HAS_CHILDREN);

    if (search->result->outcome != OUTCOME_OPEN) {
        return; // an elder sibling settled it
    }
    *search->node |= HAS_CHILDREN;
    if (!enqueue(search, is_first ? move | FIRST_CHILD : move)) {
        search->result->outcome = OUTCOME_OUT_OF_MEMORY;
    } else if (goal_holds(search)) {
        trace_plan(search);
    }
}

// Two kinds of move can only lead to a state that was seen. One undoes the last move. The other
// shares no pot with it and ranks before it, so that the same two moves were tried the other way.
static ALWAYS_INLINE bool may_be_new(const general_search_t *search, move_t move, uint8_t rank,
                                     bool shares_a_pot)
{
    return shares_a_pot ? move != search->move_back : rank > search->last_rank;
}

// The pots hold what the move led to.
static ALWAYS_INLINE void visit(general_search_t *search, move_t move)
{
    if (faces_mark(search->visited, search->pots, search->pots_end)) {
        add_child(search, move);
    }
}

// These two are puzzle_make_move() in bytes. Each leaves the pots as it found them.
static ALWAYS_INLINE void try_level(general_search_t *search, small_pot_t *pot, uint8_t new_level,
                                    move_t move)
{
    const uint8_t level = pot->level;

    if (level != new_level && may_be_new(search, move, move, pot->in_last_move)) {
        pot->level = new_level;
        visit(search, move);
        pot->level = level;
    }
}

static void try_pours_from(general_search_t *search, small_pot_t *source)
{
    const uint8_t water = source->level;
    move_t move = MOVE(source->number, 1);

    for (small_pot_t *sink = search->pots; sink != search->pots_end; sink++, move++) {
        const uint8_t level = sink->level;
        const uint8_t room = (uint8_t)(sink->size - level);

        if (sink != source && room != 0 &&
            may_be_new(search, move, POUR_RANK(move), source->in_last_move || sink->in_last_move)) {
            const uint8_t poured = water < room ? water : room;

            sink->level = (uint8_t)(level + poured);
            source->level = (uint8_t)(water - poured);
            visit(search, move);
            sink->level = level;
        }
    }
    source->level = water;
}

void general_search_start(general_search_t *search, const puzzle_t *puzzle, uint8_t *workspace,
                          uint16_t workspace_bytes, result_t *result)
{
    search->puzzle = puzzle;
    search->result = result;
    if (quotient_of(puzzle_largest_size(puzzle), result->unit) > GENERAL_UNITS_MAX) {
        result->outcome = OUTCOME_POT_TOO_LARGE;
        return;
    }
    scale_down(search, puzzle, result->unit);

    const uint32_t visited_bytes =
        faces_lay_out(search->pots, search->pots_end, !puzzle->has_drain);

    if (visited_bytes < workspace_bytes) {
        search->visited = memset(workspace, 0, (size_t)visited_bytes);
        search->root = search->node = search->links_end = workspace + visited_bytes;
        search->waiting = search->waiting_end = search->workspace_end = workspace + workspace_bytes;
        faces_mark(search->visited, search->pots, search->pots_end);
        if (enqueue(search, 0)) {
            return;
        }
    }
    result->outcome = OUTCOME_OUT_OF_MEMORY;
}

// The moves are tried in the order of the tie rule, so the first plan found is the right one.
NOINLINE void general_search_step(general_search_t *search)
{
    dequeue(search);
    if (search->puzzle->has_tap) {
        for (small_pot_t *pot = search->pots; pot != search->pots_end; pot++) {
            try_level(search, pot, pot->size, FILL(pot->number));
        }
    }
    if (search->puzzle->has_drain) {
        for (small_pot_t *pot = search->pots; pot != search->pots_end; pot++) {
            try_level(search, pot, 0, DROP(pot->number));
        }
    }
    for (small_pot_t *source = search->pots; source != search->pots_end; source++) {
        if (source->level != 0) {
            try_pours_from(search, source);
        }
    }
    if (++search->node == search->links_end && search->result->outcome == OUTCOME_OPEN) {
        search->result->outcome = OUTCOME_IMPOSSIBLE;
        search->result->reason = REASON_ALL_TRIED;
    }
}
