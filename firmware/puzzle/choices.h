// The moves that are worth trying from a state, in the order of the tie rule. Every move that is
// left out does nothing, or leads where a shorter or an earlier plan leads too (docs/design.md).
#ifndef CHOICES_H
#define CHOICES_H

#include "../../hal/compiler.h"
#include "puzzle.h"

// A move's place in the order of the tie rule.
typedef uint8_t rank_t;

enum {
    RANK_NONE = 0, // before all moves
    RANK_FIRST_POUR = 1 + 2 * POTS_MAX,
    RANKS = RANK_FIRST_POUR + POTS_MAX * (POTS_MAX - 1),
};

extern const FLASH move_t move_of_rank[RANKS];

uint8_t pots_of_rank(rank_t rank);

// Sets of pots, with pot 1 as bit 0.
typedef struct {
    uint8_t with_water;
    uint8_t with_room;
    uint8_t as_at_start; // it matters only for those that have both
} pot_sets_t;

static ALWAYS_INLINE void pot_sets_add(pot_sets_t *sets, uint8_t bit, bool has_water, bool has_room,
                                       bool is_as_at_start)
{
    if (has_water) {
        sets->with_water |= bit;
    }
    if (has_room) {
        sets->with_room |= bit;
    }
    if (is_as_at_start) {
        sets->as_at_start |= bit;
    }
}

typedef struct {
    rank_t rank; // the current choice

    // Private to choices.c.
    rank_t last;
    uint8_t reverse;
    uint8_t last_pots;
    uint8_t unusable;
    uint8_t cannot_pour;
} choices_t;

// `last` is the move that led to the state.
void choices_start(choices_t *choices, rules_t rules, pot_sets_t pots, rank_t last);

// Narrows choices that were just started to the pours that share a pot with the last move.
static inline void choices_keep_connected_pours(choices_t *choices)
{
    choices->rank = RANK_FIRST_POUR - 1;
    choices->last = RANKS;
}

// Moves on to the next choice. Returns false if there is none.
bool choices_next(choices_t *choices);

#endif
