#include "choices.h"

// A move's ends are two sets of pots in one byte: the one it empties, and the one it fills.
#define ENDS(sources, sinks) ((uint8_t)((sources) << 4 | (sinks)))
#define SET_OF(vessel)       ((1 << (vessel)) >> 1) // which is empty for the outside
#define ENDS_OF(from, to)    ENDS(SET_OF(from), SET_OF(to))

// clang-format off
#define IN_RANK_ORDER(AS) {                 \
    AS(0, 0),                               \
    AS(0, 1), AS(0, 2), AS(0, 3), AS(0, 4), \
    AS(1, 0), AS(2, 0), AS(3, 0), AS(4, 0), \
              AS(1, 2), AS(1, 3), AS(1, 4), \
    AS(2, 1),           AS(2, 3), AS(2, 4), \
    AS(3, 1), AS(3, 2),           AS(3, 4), \
    AS(4, 1), AS(4, 2), AS(4, 3),           \
}
// clang-format on
_Static_assert(POTS_MAX == 4, "every move is listed, and a set of pots fits half a byte");

const FLASH move_t move_of_rank[RANKS] = IN_RANK_ORDER(MOVE);
static const FLASH uint8_t ends_of_rank[RANKS] = IN_RANK_ORDER(ENDS_OF);

uint8_t pots_of_rank(rank_t rank)
{
    return ends_of_rank[rank] | ends_of_rank[rank] >> 4;
}

void choices_start(choices_t *choices, rules_t rules, pot_sets_t pots, rank_t last)
{
    uint8_t to_drop = pots.with_water;
    uint8_t to_fill = 0;

    // To fill or drop a pot that a pour has left partly full would waste that pour.
    if (rules == RULES_TAP_AND_DRAIN) {
        to_drop &= (uint8_t)(pots.as_at_start | ~pots.with_room);
        to_fill = pots.with_room & (uint8_t)(pots.as_at_start | ~pots.with_water);
    }
    choices->unusable = (uint8_t)~ENDS(to_drop, to_fill);
    choices->cannot_pour = (uint8_t)~ENDS(pots.with_water, pots.with_room);
    choices->rank = rules == RULES_POUR_ONLY ? RANK_FIRST_POUR - 1 : RANK_NONE;

    const uint8_t last_ends = ends_of_rank[last];

    choices->last = last;
    choices->reverse = ENDS(last_ends, last_ends >> 4);
    choices->last_pots = last_ends | choices->reverse;
}

// Never reverse the last move, and make two moves that share no pot in one order only.
static bool may_follow(const choices_t *choices, rank_t rank, uint8_t ends)
{
    return (ends & choices->last_pots) ? ends != choices->reverse : rank > choices->last;
}

bool choices_next(choices_t *choices)
{
    rank_t rank = choices->rank;
    uint8_t unusable = choices->unusable;

    for (const FLASH uint8_t *next = &ends_of_rank[rank + 1]; ++rank != RANKS;) {
        const uint8_t ends = *next++;

        if (rank == RANK_FIRST_POUR) {
            unusable = choices->unusable = choices->cannot_pour;
        }
        if (!(ends & unusable) && may_follow(choices, rank, ends)) {
            choices->rank = rank;
            return true;
        }
    }
    return false;
}
