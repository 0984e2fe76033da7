#include "deepening.h"

#include <stddef.h>

enum {
    PLIES_IN_A_STEP = 4, // each tries up to 20 moves, in half a millisecond
};

static pot_sets_t sets_of(const puzzle_t *puzzle, pot_set_t untouched)
{
    pot_sets_t sets = {.as_at_start = untouched};
    const pot_t *pot = FIRST_POT(puzzle);

    for (uint8_t left = puzzle->pots, bit = 1; left != 0; left--, pot++, bit = (uint8_t)(bit * 2)) {
        pot_sets_add(&sets, bit, pot->level != 0, pot->level != pot->size);
    }
    return sets;
}

// Starts the choices for the plan's next move, from the pots as they are.
static void enter(deepening_t *search, ply_t *ply, move_t last, pot_set_t untouched)
{
    const puzzle_t *puzzle = search->puzzle;

    search->ply = ply;
    search->effort_left--;
    pots_choices_start(&ply->choices, puzzle->rules, sets_of(puzzle, untouched), last);
    ply->untouched = untouched;

    // Any other last move would put the amount into a pot in a shorter plan too.
    if (--search->moves_left == 0 && last != NO_MOVE && puzzle->goal_kind == GOAL_ANY_POT) {
        pots_choices_keep_connected_pours(&ply->choices);
        search->cut_a_plan = true;
    }
}

// Of the plans that are being tried.
static uint8_t round_length(const deepening_t *search)
{
    return (uint8_t)(search->result->moves_ruled_out + 1);
}

static void start_round(deepening_t *search)
{
    search->moves_left = round_length(search);
    search->cut_a_plan = false;
    enter(search, search->workspace->plies, NO_MOVE, ALL_POTS);
}

static void end_round(deepening_t *search)
{
    result_t *const result = search->result;

    if (result->moves != NULL) {
        result->outcome = OUTCOME_SOLVED;
        result->length = round_length(search);
    } else if (search->effort_left > 0 && !search->cut_a_plan) {
        result_end_without_plan(result, OUTCOME_IMPOSSIBLE, REASON_ALL_TRIED);
    } else if (search->effort_left <= 0 || ++result->moves_ruled_out == DEEPENING_MOVES_MAX) {
        result->outcome = OUTCOME_REFUSED;
    } else {
        start_round(search);
    }
}

// With no effort left the search only backs out, which puts the water back as it was.
static void keep_plan(deepening_t *search)
{
    move_t *move = search->workspace->plan;

    search->result->moves = move;
    for (const ply_t *ply = search->workspace->plies; ply <= search->ply; ply++) {
        *move++ = ply->move;
    }
    search->effort_left = 0;
}

static void undo(puzzle_t *puzzle, const ply_t *ply)
{
    puzzle->pot[MOVE_SOURCE(ply->move)].level += ply->poured;
    puzzle->pot[MOVE_SINK(ply->move)].level -= ply->poured;
}

void pots_deepening_start(deepening_t *search, puzzle_t *puzzle, deepening_workspace_t *workspace,
                          result_t *result)
{
    search->puzzle = puzzle;
    search->result = result;
    search->workspace = workspace;
    search->effort_left = DEEPENING_EFFORT;
    start_round(search);
}

// The moves are tried in the order of the tie rule, so the first plan found is the right one.
static void go_deeper_or_back(deepening_t *search)
{
    puzzle_t *const puzzle = search->puzzle;
    ply_t *const ply = search->ply;

    while (search->effort_left > 0 && (ply->move = pots_choices_next(&ply->choices)) != NO_MOVE) {
        search->effort_left--;
        ply->poured = pots_make_move(puzzle, ply->move);

        const uint8_t moves_needed = pots_moves_needed(puzzle);

        if (moves_needed == 0) {
            keep_plan(search);
        } else if (moves_needed <= search->moves_left) {
            enter(search, ply + 1, ply->move, ply->untouched & (pot_set_t)~pots_used_by(ply->move));
            return;
        }
        search->cut_a_plan = true;
        undo(puzzle, ply);
    }
    if (ply == search->workspace->plies) {
        end_round(search);
    } else {
        search->moves_left++;
        undo(puzzle, --search->ply);
    }
}

void pots_deepening_step(deepening_t *search)
{
    for (uint8_t i = 0; i < PLIES_IN_A_STEP && search->result->outcome == OUTCOME_OPEN; i++) {
        go_deeper_or_back(search);
    }
}
