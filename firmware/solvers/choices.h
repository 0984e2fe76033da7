// The moves that are worth trying from a state, in the order of the tie rule. Every move that is
// left out does nothing, or leads where a shorter or an earlier plan leads too (docs/solvers.md).
#ifndef CHOICES_H
#define CHOICES_H

#include "../puzzle/puzzle.h"

// A set of pots, with pot 1 as bit 0. The outside is in no set.
typedef uint8_t pot_set_t;

#define SET_OF(vessel) ((pot_set_t)((1 << (vessel)) >> 1))
#define POT_SETS       (1 << POTS_MAX)
#define ALL_POTS       ((pot_set_t)(POT_SETS - 1))

// All that the choices need to know about a state.
typedef struct {
    pot_set_t with_water;
    pot_set_t with_room;
    pot_set_t as_at_start;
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

// Private to choices.c.
typedef struct {
    uint8_t next; // a place in the order of the tie rule
    uint8_t lacks;
    pot_set_t left_partly_full;
    move_t reverse_of_last;
    pot_set_t pots_of_last;
    uint8_t first_unconnected; // from this place on, a move need not share a pot with the last
} choices_t;

// `last` is the move that led to the state, or NO_MOVE.
void pots_choices_start(choices_t *choices, rules_t rules, pot_sets_t pots, move_t last);

// Narrows choices that were just started to the pours that share a pot with the last move.
void pots_choices_keep_connected_pours(choices_t *choices);

// Passes over that choice, and all before it.
void pots_choices_go_on_after(choices_t *choices, move_t move);

// The one or two pots that a move uses.
pot_set_t pots_used_by(move_t move);

// Returns NO_MOVE after the last.
move_t pots_choices_next(choices_t *choices);

#endif
