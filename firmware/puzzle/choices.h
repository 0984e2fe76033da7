// The moves that are worth trying from a state, in the order of the tie rule. Every move that is
// left out does nothing, or leads where a shorter or an earlier plan leads too
// (docs/breadth-first.md).
#ifndef CHOICES_H
#define CHOICES_H

#include "puzzle.h"

// A set of pots, with pot 1 as bit 0. The outside is in no set.
typedef uint8_t pot_set_t;

#define SET_OF(vessel) ((pot_set_t)((1 << (vessel)) >> 1))
#define ALL_POTS       ((pot_set_t)((1 << POTS_MAX) - 1))

// SET_OF() for up to 8, as a table: the AVR shifts by one place at a time.
extern const FLASH pot_set_t pots_set_of[9];

static inline pot_set_t first_of(pot_set_t pots)
{
    return pots & (pot_set_t)-pots;
}

// The one or two pots that a move uses.
static inline pot_set_t used_by(move_t move)
{
    return pots_set_of[MOVE_SOURCE(move)] | pots_set_of[MOVE_SINK(move)];
}

// All that the choices need to know about a state.
typedef struct {
    pot_set_t with_water;
    pot_set_t with_room;
    pot_set_t untouched; // by any move so far; it does no harm to name too many
} pot_sets_t;

static inline void pot_sets_add(pot_sets_t *sets, pot_set_t pot, bool has_water, bool has_room)
{
    if (has_water) {
        sets->with_water |= pot;
    }
    if (has_room) {
        sets->with_room |= pot;
    }
}

pot_sets_t pots_sets_of(const puzzle_t *puzzle, pot_set_t untouched);

pot_set_t pots_partly_full(const puzzle_t *puzzle);

// Private to choices.c. The moves come in rows: the fills, the drops, and the pours from each pot.
typedef struct {
    // The pots that are still to come.
    pot_set_t fills;
    pot_set_t drops;
    pot_set_t sinks; // of the pours from `source`
    pot_set_t later_sources;
    uint8_t source;

    pot_set_t with_room;
    pot_set_t last_source;
    pot_set_t last_sink;
    pot_set_t tied_sources; // which may pour only into a pot of the last move
} choices_t;

// `last` is the move that led to the state, or NO_MOVE.
void pots_choices_start(choices_t *choices, rules_t rules, pot_sets_t pots, move_t last);

// Narrows choices that were just started to the pours that share a pot with the last move.
void pots_choices_keep_connected_pours(choices_t *choices);

// Narrows choices that were just started to those after that one.
void pots_choices_go_on_after(choices_t *choices, move_t move);

// Returns NO_MOVE after the last.
move_t pots_choices_next(choices_t *choices);

#endif
