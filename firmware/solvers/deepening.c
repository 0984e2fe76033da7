#include "deepening.h"

#include <stddef.h>

#include "euclid.h"

enum {
    MOVES_MAX = UINT8_MAX - 1, // so that any bound of 255 cuts a plan short
    MOVES_BESIDE_A_TABLE = 32, // a table that left room for fewer could cost an answer
    MOVES_WORTH_A_MEMO = 3,    // with fewer left, to search again is quicker than to ask
};

// The search gives up after a fixed amount of work. That is counted, so that it does not depend on
// the clock or the compiler, but in weights that are about an Uno's cycles.
enum {
    EFFORT_OF_A_MOVE = 550,
    EFFORT_OF_A_PLY = 500, // to enter it, or to come back to it
    EFFORT_OF_THE_MEMO = 600,
    EFFORT_OF_A_BOUND = 400,
    EFFORT_OF_ITS_WORK = 115,

    EFFORT_IN_A_STEP = 25000,
    STEPS_MAX = 660, // about a second
};

// The table's bytes, rounded up so that what follows is aligned.
static uint32_t table_bytes(const result_t *result)
{
    const uint8_t alignment = _Alignof(deepening_workspace_t);

    return (pots_potfuls_bytes(result) + alignment - 1) / alignment * alignment;
}

bool pots_deepening_wants_table(const result_t *result, uint16_t workspace_bytes)
{
    return result->puzzle->rules == RULES_TAP_AND_DRAIN &&
           result->puzzle->goal_kind != GOAL_ANY_POT &&
           table_bytes(result) + sizeof(deepening_workspace_t) +
                   MOVES_BESIDE_A_TABLE * sizeof(ply_t) <=
               workspace_bytes;
}

static pot_sets_t sets_of(const puzzle_t *puzzle, pot_set_t untouched)
{
    pot_sets_t sets = {.as_at_start = untouched};
    const pot_t *pot = FIRST_POT(puzzle);

    for (uint8_t left = puzzle->pots, bit = 1; left != 0; left--, pot++, bit = (uint8_t)(bit * 2)) {
        pot_sets_add(&sets, bit, pot->level != 0, pot->level != pot->size);
    }
    return sets;
}

// The plies share their choices, so that more of them fit, and one that is come back to starts its
// choices again. The last ply is entered most often, so it has its own.
static choices_t *choices_of(deepening_t *search)
{
    return search->moves_left == 0 ? &search->last_choices : &search->choices;
}

// Starts the choices for the ply's move, from the pots as they are.
static void start_choices(deepening_t *search)
{
    const puzzle_t *const puzzle = &search->workspace->puzzle;
    const ply_t *const ply = search->ply;
    const move_t last = ply == search->workspace->plies ? NO_MOVE : ply[-1].move;

    search->effort += EFFORT_OF_A_PLY;
    pots_choices_start(choices_of(search), puzzle->rules, sets_of(puzzle, ply->untouched), last);

    // Any other last move would put the amount into a pot in a shorter plan too.
    if (search->moves_left == 0 && last != NO_MOVE && puzzle->goal_kind == GOAL_ANY_POT) {
        pots_choices_keep_connected_pours(choices_of(search));
        search->cut_a_plan = true;
    }
}

// It tries the plans of one move more than are ruled out.
static void start_round(deepening_t *search)
{
    search->moves_left = search->result->moves_ruled_out;
    if (search->moves_left >= search->moves_max) {
        search->result->outcome = OUTCOME_REFUSED;
        return;
    }
    search->ply = search->workspace->plies;
    search->ply->untouched = ALL_POTS;
    search->cut_a_plan = false;
    memo_give_up_below(&search->memo, search->ply + search->moves_left + 1);
    start_choices(search);
}

// Only at the start can all pots be partly full, so this bound may take a whole step.
static void start_first_round(deepening_t *search)
{
    if (search->has_bound) {
        const uint8_t moves = pots_bound(&search->workspace->bound, ALL_POTS, MOVES_MAX);

        search->result->moves_ruled_out = moves == 0 ? 0 : (uint8_t)(moves - 1);
    }
    start_round(search);
}

static void end_round(deepening_t *search)
{
    if (search->cut_a_plan) {
        search->result->moves_ruled_out++;
        start_round(search);
    } else {
        result_end_without_plan(search->result, OUTCOME_IMPOSSIBLE, REASON_ALL_TRIED);
    }
}

// The plan takes the place of the search, and never catches up with the plies that it comes from.
NOINLINE static void keep_plan(const deepening_t *search)
{
    result_t *const result = search->result;
    move_t *move = (move_t *)search->workspace;

    result->outcome = OUTCOME_SOLVED;
    result->length = result->moves_ruled_out + 1U;
    result->moves = move;
    for (const ply_t *ply = search->workspace->plies; ply <= search->ply; ply++) {
        *move++ = ply->move;
    }
}

static ALWAYS_INLINE void undo(puzzle_t *puzzle, const ply_t *ply)
{
    const move_t move = ply->move;
    const uint32_t poured = ply->poured;

    puzzle->pot[MOVE_SOURCE(move)].level += poured;
    puzzle->pot[MOVE_SINK(move)].level -= poured;
}

static bool may_reach_goal(deepening_t *search, pot_set_t untouched)
{
    bound_t *const bound = &search->workspace->bound;

    if (search->has_bound) {
        const uint8_t moves = pots_bound(bound, untouched, search->moves_left);

        search->effort += (uint16_t)(EFFORT_OF_A_BOUND + bound->work * EFFORT_OF_ITS_WORK);
        if (moves > search->moves_left) {
            return false;
        }
    }
    return pots_moves_needed(&search->workspace->puzzle) <= search->moves_left;
}

// If it is not, an earlier or a shorter way leads there, so this one is not the tie rule's plan.
static bool is_new_state(deepening_t *search)
{
    if (search->moves_left < MOVES_WORTH_A_MEMO) {
        return true;
    }
    search->effort += EFFORT_OF_THE_MEMO;
    return pots_memo_enter(&search->memo, &search->workspace->puzzle, search->moves_left);
}

// The moves are tried in the order of the tie rule, so the first plan found is the right one.
static void try_move(deepening_t *search, move_t move)
{
    puzzle_t *const puzzle = &search->workspace->puzzle;
    ply_t *const ply = search->ply;
    // Most plies have none, and are spared the call.
    const pot_set_t untouched =
        ply->untouched == 0 ? 0 : ply->untouched & (pot_set_t)~pots_used_by(move);

    search->effort += EFFORT_OF_A_MOVE;
    ply->move = move;
    ply->poured = pots_make_move(puzzle, move);
    if (!may_reach_goal(search, untouched)) {
        search->cut_a_plan = true;
        undo(puzzle, ply);
    } else if (search->moves_left == 0) {
        keep_plan(search);
    } else if (is_new_state(search)) {
        (++search->ply)->untouched = untouched;
        search->moves_left--;
        start_choices(search);
    } else {
        undo(puzzle, ply);
    }
}

static void go_back(deepening_t *search)
{
    undo(&search->workspace->puzzle, --search->ply);
    if (search->moves_left++ != 0) {
        start_choices(search);
        pots_choices_go_on_after(&search->choices, search->ply->move);
    }
}

NOINLINE void pots_deepening_step(deepening_t *search)
{
    result_t *const result = search->result;

    if (search->ply == NULL) {
        start_first_round(search);
        return;
    }
    if (search->steps_left-- == 0) {
        result->outcome = OUTCOME_REFUSED;
    }
    while (search->effort < EFFORT_IN_A_STEP && result->outcome == OUTCOME_OPEN) {
        const move_t move = pots_choices_next(choices_of(search));

        if (move != NO_MOVE) {
            try_move(search, move);
        } else if (search->ply != search->workspace->plies) {
            go_back(search);
        } else {
            end_round(search);
        }
    }
    search->effort %= EFFORT_IN_A_STEP;
}

static void copy_in_units(puzzle_t *copy, const result_t *result)
{
    *copy = *result->puzzle;
    copy->amount = pots_quotient(copy->amount, result->unit);
    for (pot_t *pot = FIRST_POT(copy); pot <= LAST_POT(copy); pot++) {
        pot->size = pots_quotient(pot->size, result->unit);
        pot->level = pots_quotient(pot->level, result->unit);
        if (pot->goal != ANY_LEVEL) {
            pot->goal = pots_quotient(pot->goal, result->unit);
        }
    }
}

NOINLINE void pots_deepening_start(deepening_t *search, uint8_t *workspace,
                                   uint16_t workspace_bytes, result_t *result)
{
    result->moves_ruled_out = 0;
    if (workspace_bytes < sizeof(deepening_workspace_t)) {
        result->outcome = OUTCOME_REFUSED;
        return;
    }
    search->has_bound = pots_deepening_wants_table(result, workspace_bytes);

    const uint16_t table_end = search->has_bound ? (uint16_t)table_bytes(result) : 0;
    deepening_workspace_t *const own = (void *)(workspace + table_end);
    const uint16_t room = (uint16_t)(workspace_bytes - table_end - sizeof *own);
    const uint16_t plies = room / sizeof(ply_t);

    result->table = search->has_bound ? TABLE_FULL : TABLE_NONE;
    search->result = result;
    search->workspace = own;
    search->ply = NULL;
    search->moves_max = (uint8_t)(plies < MOVES_MAX ? plies : MOVES_MAX);
    search->effort = 0;
    search->steps_left = STEPS_MAX;
    copy_in_units(&own->puzzle, result);
    pots_memo_start(&search->memo, &own->puzzle, (uint8_t *)own->plies, room);
    if (search->has_bound) {
        pots_bound_start(&own->bound, (void *)workspace, &own->puzzle);
    }
}
