#include "general_search.h"

#include <string.h>

#include "choices.h"
#include "euclid.h"

// A link is the move that led to a node, and these two bits. Children are queued in the order of
// their parents, so the k-th first child belongs to the k-th node that has children.
enum {
    FIRST_CHILD = 0x08,
    HAS_CHILDREN = 0x80,
};

#define ANY_SMALL_LEVEL UINT16_MAX

static void scale_down(general_search_t *search, const puzzle_t *puzzle, uint32_t unit)
{
    small_pot_t *small = search->pots;
    uint8_t *start = search->start;
    uint16_t *goal = search->goal;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++, small++) {
        small->size = (uint8_t)pots_quotient(pot->size, unit);
        *start++ = small->level = (uint8_t)pots_quotient(pot->level, unit);
        *goal++ =
            pot->goal == ANY_LEVEL ? ANY_SMALL_LEVEL : (uint16_t)pots_quotient(pot->goal, unit);
    }
    search->pots_end = small;
    search->amount = (uint16_t)pots_quotient(puzzle->amount, unit);
}

// This is pots_goal_holds() in bytes.
static bool goal_holds(const general_search_t *search)
{
    const goal_kind_t kind = search->result->puzzle->goal_kind;
    const uint16_t *goal = search->goal;
    uint16_t water = 0;

    for (const small_pot_t *pot = search->pots; pot != search->pots_end; pot++, goal++) {
        if (kind == GOAL_ANY_POT && pot->level == search->amount) {
            return true;
        }
        if (kind == GOAL_EACH_POT && pot->level != *goal && *goal != ANY_SMALL_LEVEL) {
            return false;
        }
        water += pot->level;
    }
    return kind == GOAL_TOTAL ? water == search->amount : kind == GOAL_EACH_POT;
}

static bool has_room(const general_search_t *search)
{
    return search->waiting - search->links_end > search->pots_end - search->pots;
}

// The nodes that were expanded have left a gap above those that wait.
static void close_gap(general_search_t *search)
{
    const size_t bytes = (size_t)(search->waiting_end - search->waiting);

    search->waiting_end = search->workspace_end;
    search->waiting = memmove(search->waiting_end - bytes, search->waiting, bytes);
}

// Queues the pots' levels, or refuses the puzzle if the workspace is full.
static bool enqueue(general_search_t *search, uint8_t link)
{
    while (!has_room(search)) {
        if (search->waiting_end == search->workspace_end) {
            result_end_without_plan(search->result, OUTCOME_REFUSED, REASON_OUT_OF_MEMORY);
            return false;
        }
        close_gap(search);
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
    const uint8_t *start = search->start;
    uint8_t *waiting = search->waiting_end;
    pot_sets_t sets = {0};
    pot_set_t bit = SET_OF(1);

    for (small_pot_t *pot = search->pots; pot != end; pot++, bit = (pot_set_t)(bit * 2)) {
        pot->level = *--waiting;
        pot_sets_add(&sets, bit, pot->level != 0, pot->level != pot->size);
        if (pot->level == *start++) {
            sets.as_at_start |= bit;
        }
    }
    search->waiting_end = waiting;
    return sets;
}

// The last node lies on the plan, and `node` is its parent. This puts its move before the plan's
// later ones, at the workspace's end, and drops links until the same holds for the parent.
static void trace_back_one_move(general_search_t *search)
{
    result_t *const result = search->result;
    uint8_t *const parent = search->node;
    uint8_t *last = search->links_end - 1;
    const move_t move = *last & MOVE_MASK;

    if ((*parent & MOVE_MASK) == NO_MOVE) { // the root
        result->outcome = OUTCOME_SOLVED;
    } else {
        for (; last != parent; last--) {
            if (*last & FIRST_CHILD) {
                while (!(*--search->node & HAS_CHILDREN)) {
                }
            }
        }
        search->links_end = parent + 1;
    }
    *--search->workspace_end = move;
    result->moves = search->workspace_end;
    result->length++;
}

// Queues the pots' levels, to which the move has led.
static void add_child(general_search_t *search, move_t move)
{
    const bool is_first = !(*search->node & HAS_CHILDREN);

    *search->node |= HAS_CHILDREN;
    if (enqueue(search, is_first ? move | FIRST_CHILD : move) && goal_holds(search)) {
        search->is_tracing_back = true;
    }
}

// This is pots_make_move() in bytes. It leaves the pots as it found them.
static void try_move(general_search_t *search, move_t move)
{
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
    if (pots_faces_mark(&search->visited, search->pots, search->pots_end)) {
        add_child(search, move);
    }
    *source = in_source;
    *sink = in_sink;
}

// The moves are tried in the order of the tie rule, so the first plan found is the right one.
static void expand_node(general_search_t *search)
{
    choices_t choices;

    pots_choices_start(&choices, search->result->puzzle->rules, dequeue(search),
                       *search->node & MOVE_MASK);
    for (move_t move = NO_MOVE; (move = pots_choices_next(&choices)) != NO_MOVE;) {
        try_move(search, move);
        if (search->is_tracing_back || search->result->outcome != OUTCOME_OPEN) {
            return;
        }
    }
    if (++search->node == search->links_end) {
        result_end_without_plan(search->result, OUTCOME_IMPOSSIBLE, REASON_ALL_TRIED);
    }
}

void pots_general_search_start(general_search_t *search, uint8_t *workspace,
                               uint16_t workspace_bytes, result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;

    if (pots_quotient(pots_largest_size(puzzle), result->unit) > GENERAL_UNITS_MAX) {
        result_end_without_plan(result, OUTCOME_REFUSED, REASON_POT_TOO_LARGE);
        return;
    }
    search->result = result;
    search->is_tracing_back = false;
    scale_down(search, puzzle, result->unit);

    const uint32_t visited_bytes = pots_faces_lay_out(
        &search->visited, search->pots, search->pots_end, puzzle->rules == RULES_POUR_ONLY);

    if (visited_bytes >= workspace_bytes) {
        result_end_without_plan(result, OUTCOME_REFUSED, REASON_OUT_OF_MEMORY);
        return;
    }
    result->table = TABLE_NONE;
    search->visited.bitset = memset(workspace, 0, (size_t)visited_bytes);
    search->node = search->links_end = workspace + visited_bytes;
    search->waiting = search->waiting_end = search->workspace_end = workspace + workspace_bytes;
    pots_faces_mark(&search->visited, search->pots, search->pots_end);
    enqueue(search, NO_MOVE);
}

void pots_general_search_step(general_search_t *search)
{
    if (search->is_tracing_back) {
        trace_back_one_move(search);
    } else {
        expand_node(search);
    }
}
