#include "choices.h"

// What a move needs, and what a state lacks, are flags in one byte, so that one AND compares them.
#define WATER_IN(pots) ((uint8_t)((pots) << POTS_MAX))
#define ROOM_IN(pots)  (pots)
_Static_assert(2 * POTS_MAX <= 8, "two flags for each pot fit a byte");

typedef struct {
    uint8_t needs;
    pot_set_t pots;
    move_t move;
} row_t;

// Loops over the pots would need no table, but they make the searches 1.8 times as slow.
// clang-format off
#define ROW(source, sink) {                                    \
    .needs = WATER_IN(SET_OF(source)) | ROOM_IN(SET_OF(sink)), \
    .pots = SET_OF(source) | SET_OF(sink),                     \
    .move = MOVE(source, sink),                                \
}

static const FLASH row_t in_tie_order[] = {
    ROW(0, 0),                                  // no move
    ROW(0, 1), ROW(0, 2), ROW(0, 3), ROW(0, 4), // the fills
    ROW(1, 0), ROW(2, 0), ROW(3, 0), ROW(4, 0), // the drops
               ROW(1, 2), ROW(1, 3), ROW(1, 4), // the pours
    ROW(2, 1),            ROW(2, 3), ROW(2, 4),
    ROW(3, 1), ROW(3, 2),            ROW(3, 4),
    ROW(4, 1), ROW(4, 2), ROW(4, 3),
};
// clang-format on

// Places in the table.
enum {
    FIRST_FILL = 1,
    FIRST_DROP = FIRST_FILL + POTS_MAX,
    FIRST_POUR = FIRST_DROP + POTS_MAX,
    POURS_FROM_A_POT = POTS_MAX - 1,
    TABLE_END = FIRST_POUR + POTS_MAX * POURS_FROM_A_POT,
};

_Static_assert(COUNT_OF(in_tie_order) == TABLE_END, "every move is listed");

static uint8_t place_of(move_t move)
{
    const uint8_t source = MOVE_SOURCE(move);
    const uint8_t sink = MOVE_SINK(move);

    if (source == OUTSIDE) {
        return sink;
    }
    if (sink == OUTSIDE) {
        return (uint8_t)(FIRST_DROP + source - 1);
    }
    return (uint8_t)(FIRST_POUR + (source - 1) * POURS_FROM_A_POT + sink - (sink > source ? 2 : 1));
}

pot_set_t pots_used_by(move_t move)
{
    return in_tie_order[place_of(move)].pots;
}

void pots_choices_start(choices_t *choices, rules_t rules, pot_sets_t pots, move_t last)
{
    const uint8_t place_of_last = place_of(last);
    const uint8_t has = WATER_IN(pots.with_water) | ROOM_IN(pots.with_room);

    choices->lacks = (uint8_t)~has;
    choices->reverse_of_last = MOVE(MOVE_SINK(last), MOVE_SOURCE(last));
    choices->pots_of_last = in_tie_order[place_of_last].pots;
    choices->first_unconnected = (uint8_t)(place_of_last + 1);
    if (rules == RULES_TAP_AND_DRAIN) {
        choices->next = FIRST_FILL;
        choices->left_partly_full = pots.with_water & pots.with_room & (pot_set_t)~pots.as_at_start;
    } else {
        choices->next = rules == RULES_NO_TAP ? FIRST_DROP : FIRST_POUR;
        choices->left_partly_full = 0; // no fill could stand in for a pour, so none is wasted
    }
}

void pots_choices_keep_connected_pours(choices_t *choices)
{
    choices->next = FIRST_POUR;
    choices->first_unconnected = TABLE_END;
}

void pots_choices_go_on_after(choices_t *choices, move_t move)
{
    choices->next = (uint8_t)(place_of(move) + 1);
}

static bool changes_nothing(const FLASH row_t *row, uint8_t lacks)
{
    return row->needs & lacks;
}

static bool reverses_the_last_move(const choices_t *choices, const FLASH row_t *row)
{
    return row->move == choices->reverse_of_last;
}

// Two moves that share no pot give the same state in either order, so only the tie rule's is tried.
static bool belongs_before_the_last_move(const choices_t *choices, const FLASH row_t *row,
                                         uint8_t place)
{
    return place < choices->first_unconnected && !(row->pots & choices->pots_of_last);
}

// To fill or drop a pot that a pour has left partly full throws that pour's work away.
static bool wastes_a_pour(const choices_t *choices, const FLASH row_t *row, uint8_t place)
{
    return place < FIRST_POUR && (row->pots & choices->left_partly_full);
}

move_t pots_choices_next(choices_t *choices)
{
    const uint8_t lacks = choices->lacks;
    uint8_t place = choices->next;

    for (const FLASH row_t *row = &in_tie_order[place]; place != TABLE_END; place++, row++) {
        if (changes_nothing(row, lacks) || belongs_before_the_last_move(choices, row, place) ||
            wastes_a_pour(choices, row, place) || reverses_the_last_move(choices, row)) {
            continue;
        }
        choices->next = (uint8_t)(place + 1);
        return row->move;
    }
    return NO_MOVE;
}
