#include "general_search.h"

#include <string.h>

#define ANY_SMALL_LEVEL ((water_t)ANY_LEVEL)

enum {
    WORK_OF_A_NODE = 600,
    WORK_OF_A_MOVE = 400,
    WORK_OF_A_POT = 42, // in each move
};

size_t pots_general_search_lay_out(void *workspace, size_t workspace_bytes, const result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;
    small_pot_t *small = workspace;

    if (workspace_bytes < puzzle->pots * sizeof *small) {
        return SIZE_MAX;
    }
    FOR_EACH_POT (pot, puzzle) {
        const uint32_t goal = puzzle->goal_kind == GOAL_EACH_POT ? pot->goal : puzzle->amount;
        const uint32_t size = pots_in_units(result, pot->size);

        if (size > LEVEL_MAX) {
            return SIZE_MAX;
        }
        small->size = (level_t)size;
        small->start = small->level = (level_t)pots_in_units(result, pot->level);
        small->goal = goal == ANY_LEVEL ? ANY_SMALL_LEVEL : (water_t)pots_in_units(result, goal);
        small++;
    }
    return pots_faces_lay_out(workspace, small, puzzle->rules == RULES_POUR_ONLY);
}

// This is pots_goal_holds() in narrow numbers.
static bool goal_holds(const general_search_t *search)
{
    const goal_kind_t kind = search->result->puzzle->goal_kind;
    water_t water = 0;

    for (const small_pot_t *pot = search->pots; pot != search->pots_end; pot++) {
        if (kind == GOAL_ANY_POT && pot->level == pot->goal) {
            return true;
        }
        if (kind == GOAL_EACH_POT && pot->level != pot->goal && pot->goal != ANY_SMALL_LEVEL) {
            return false;
        }
        water += pot->level;
    }
    return kind == GOAL_TOTAL ? water == search->pots->goal : kind == GOAL_EACH_POT;
}

NOINLINE static bool has_room(const general_search_t *search)
{
    return (size_t)(search->waiting - search->links.end) >
           search->result->puzzle->pots * sizeof(level_t);
}

// Only then does its level take two bytes while it waits.
static bool is_large(const small_pot_t *pot)
{
    return pot->size >> 8 != 0;
}

// The nodes that were expanded have left a gap above those that wait.
static void close_gap(general_search_t *search)
{
    const size_t bytes = (size_t)(search->waiting_end - search->waiting);

    search->waiting_end = search->workspace_end;
    search->waiting = memmove(search->waiting_end - bytes, search->waiting, bytes);
}

// Queues the pots' levels, to which the move has led, or passes the puzzle on for want of room.
NOINLINE static void enqueue(general_search_t *search, move_t move)
{
    if (!has_room(search)) {
        result_pass_on(search->result);
        return;
    }

    const small_pot_t *const end = search->pots_end;
    uint8_t *waiting = search->waiting;

    for (const small_pot_t *pot = search->pots; pot != end; pot++) {
        *--waiting = (uint8_t)pot->level;
        if (is_large(pot)) {
            *--waiting = (uint8_t)(pot->level >> 8);
        }
    }
    search->waiting = waiting;
    links_add(&search->links, move);
    if (goal_holds(search)) {
        links_end_at_goal(&search->links, search->result);
    }
}

// Puts the levels of the first node that waits into the pots, and starts its choices.
static void dequeue(general_search_t *search)
{
    const small_pot_t *const end = search->pots_end;
    uint8_t *waiting = search->waiting_end;
    pot_sets_t sets = {0};
    pot_set_t bit = SET_OF(1);

    for (small_pot_t *pot = search->pots; pot != end; pot++, bit = (pot_set_t)(bit * 2)) {
        pot->level = *--waiting;
        if (is_large(pot)) {
            pot->level |= (level_t)(*--waiting << 8);
        }
        pot_sets_add(&sets, bit, pot->level != 0, pot->level != pot->size);
        if (pot->level == pot->start) {
            sets.untouched |= bit;
        }
    }
    search->waiting_end = waiting;
    pots_choices_start(&search->choices, search->result->puzzle->rules, sets,
                       *search->links.node & MOVE_MASK);
}

// This is pots_make_move() in narrow numbers. It leaves the pots as it found them, and returns
// whether the state was new.
static bool try_move(general_search_t *search, move_t move)
{
    level_t outside = 0;
    level_t *source = &outside;
    level_t *sink = &outside;
    level_t poured = LEVEL_MAX;

    if (MOVE_SOURCE(move) != OUTSIDE) {
        source = &search->pots[MOVE_SOURCE(move) - 1].level;
        poured = *source;
    }
    if (MOVE_SINK(move) != OUTSIDE) {
        small_pot_t *pot = &search->pots[MOVE_SINK(move) - 1];
        const level_t room = (level_t)(pot->size - pot->level);

        sink = &pot->level;
        poured = LESSER(poured, room);
    }

    const level_t in_source = *source;
    const level_t in_sink = *sink;

    *source = (level_t)(in_source - poured);
    *sink = (level_t)(in_sink + poured);

    const bool is_new = pots_faces_mark(search->pots, search->pots_end);

    if (is_new) {
        enqueue(search, move);
    }
    *source = in_source;
    *sink = in_sink;
    return is_new;
}

// The moves are tried in the order of the tie rule, so the first plan found is the right one.
static work_t expand_node(general_search_t *search)
{
    const work_t work_of_a_move =
        (work_t)(WORK_OF_A_MOVE + WORK_OF_A_POT * search->result->puzzle->pots);
    work_t work = WORK_OF_A_NODE;

    // To close the gap takes a whole step.
    if (!has_room(search) && search->waiting_end != search->workspace_end) {
        close_gap(search);
        return work;
    }
    for (move_t move = NO_MOVE; (move = pots_choices_next(&search->choices)) != NO_MOVE;) {
        work += work_of_a_move;
        if (try_move(search, move) && (search->links.has_goal || !has_room(search))) {
            return search->links.has_goal ? 0 : work;
        }
    }
    if (++search->links.node == search->links.end) {
        result_prove_impossible(search->result, REASON_ALL_TRIED);
    } else {
        dequeue(search);
    }
    return work;
}

void pots_general_search_start(general_search_t *search, uint8_t *workspace, size_t workspace_bytes,
                               result_t *result)
{
    const size_t bitset_bytes = pots_general_search_lay_out(workspace, workspace_bytes, result);
    const uint8_t pots = result->puzzle->pots;
    const size_t pots_bytes = pots * sizeof(small_pot_t);

    // Besides the pots and the bitset, the root must fit.
    if (bitset_bytes >= workspace_bytes ||
        workspace_bytes - bitset_bytes <= pots_bytes + pots * sizeof(level_t)) {
        result_pass_on(result);
        return;
    }
    search->result = result;
    search->pots = (void *)workspace;
    search->pots_end = memset(workspace + pots_bytes, 0, bitset_bytes);
    search->waiting = search->waiting_end = search->workspace_end = workspace + workspace_bytes;
    links_start(&search->links, workspace + pots_bytes + bitset_bytes);
    try_move(search, NO_MOVE); // which queues the root
    dequeue(search);
}

work_t pots_general_search_step(general_search_t *search)
{
    if (search->links.has_goal) {
        pots_links_trace_back(&search->links, search->result);
        return 0;
    }
    return expand_node(search);
}
