#include "general_search.h"

#include <string.h>

#define ANY_SMALL_LEVEL ((water_t)ANY_LEVEL)

enum {
    WORK_OF_A_NODE = 600,
    WORK_OF_A_MOVE = 400,
    WORK_OF_A_POT = 52, // in each move
};

// Counts the pots' starts and goals in the unit.
static void copy_levels(small_pot_t *small, const result_t *result)
{
    const puzzle_t *const puzzle = result->puzzle;

    FOR_EACH_POT (pot, puzzle) {
        const uint32_t goal = puzzle->goal_kind == GOAL_EACH_POT ? pot->goal : puzzle->amount;

        small->start = small->level = (level_t)pots_in_units(result, pot->level);
        small->goal = goal == ANY_LEVEL ? ANY_SMALL_LEVEL : (water_t)pots_in_units(result, goal);
        small++;
    }
}

size_t pots_general_search_bytes(const result_t *result)
{
    const size_t bitset_bytes = pots_faces_lay_out(result, NULL);
    // Besides the search and its pots, the root must fit: a link, and a level for each pot.
    const size_t other_bytes = sizeof(general_search_t) + 1 +
                               result->puzzle->pots * (sizeof(small_pot_t) + sizeof(level_t));

    return bitset_bytes == SIZE_MAX ? SIZE_MAX : bitset_bytes + other_bytes;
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

static bool has_room(const general_search_t *search)
{
    return (size_t)(search->waiting - search->links.end) >
           search->result->puzzle->pots * sizeof(level_t);
}

// While a level waits, it takes only as many bytes as its pot's size needs.
static ALWAYS_INLINE uint8_t bytes_of_level(const small_pot_t *pot)
{
    uint8_t bytes = 1;

    for (level_t rest = (level_t)(pot->size >> 8); rest != 0; rest = (level_t)(rest >> 8)) {
        bytes++;
    }
    return bytes;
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
        for (uint8_t byte = 0; byte != bytes_of_level(pot); byte++) {
            *--waiting = (uint8_t)(pot->level >> 8 * byte);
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
        pot->level = 0;
        for (uint8_t byte = 0; byte != bytes_of_level(pot); byte++) {
            pot->level |= (level_t)((level_t) * --waiting << 8 * byte);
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
    if (pots_links_go_on(&search->links, search->result)) {
        dequeue(search);
    }
    return work;
}

void pots_general_search_start(general_search_t *search, size_t workspace_bytes, result_t *result)
{
    search->result = result;
    search->pots_end = search->pots + result->puzzle->pots;
    search->waiting = search->waiting_end = search->workspace_end =
        (uint8_t *)search + workspace_bytes;
    copy_levels(search->pots, result);

    const size_t bitset_bytes = pots_faces_lay_out(result, search->pots);
    uint8_t *const bitset = memset(search->pots_end, 0, bitset_bytes);

    links_start(&search->links, bitset + bitset_bytes);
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
