#include "choices.h"

const FLASH pot_set_t pots_set_of[9] = {0, 1, 2, 4, 8, 16, 32, 64, 128};

pot_sets_t pots_sets_of(const puzzle_t *puzzle, pot_set_t untouched)
{
    pot_sets_t sets = {.untouched = untouched};
    pot_set_t bit = SET_OF(1);

    FOR_EACH_POT (pot, puzzle) {
        pot_sets_add(&sets, bit, pot->level != 0, pot->level != pot->size);
        bit = (pot_set_t)(bit * 2);
    }
    return sets;
}

pot_set_t pots_partly_full(const puzzle_t *puzzle)
{
    const pot_sets_t sets = pots_sets_of(puzzle, 0);

    return sets.with_water & sets.with_room;
}

static pot_set_t pots_after(pot_set_t pot)
{
    return (pot_set_t)(-2 * pot);
}

void pots_choices_start(choices_t *choices, rules_t rules, pot_sets_t pots, move_t last)
{
    const pot_set_t source = pots_set_of[MOVE_SOURCE(last)];
    const pot_set_t sink = pots_set_of[MOVE_SINK(last)];
    pot_set_t fills = 0;
    pot_set_t drops = rules == RULES_POUR_ONLY ? 0 : pots.with_water;
    pot_set_t tied_sources = 0;

    // To fill or drop a pot that a pour has left partly full throws that pour's work away. With a
    // tap, a fill or a drop could have done the rest of it.
    if (rules == RULES_TAP_AND_DRAIN) {
        fills = pots.with_room & ((pot_set_t)~pots.with_water | pots.untouched);
        drops &= (pot_set_t)~pots.with_room | pots.untouched;
    }
    // Two moves that share no pot give the same state in either order, so only the tie rule's is
    // tried. And no move reverses the last.
    if (source != 0 && sink != 0) {
        fills &= source | sink;
        drops &= source | sink;
        tied_sources = (pot_set_t)((source - 1) & ~sink);
    } else if (source != 0) {
        fills = 0;
        drops &= pots_after(source);
    } else if (sink != 0) {
        fills &= pots_after(sink);
        drops &= (pot_set_t)~sink;
    }
    choices->fills = fills;
    choices->drops = drops;
    choices->sinks = 0;
    choices->later_sources = pots.with_water;
    choices->with_room = pots.with_room;
    choices->last_source = source;
    choices->last_sink = sink;
    choices->tied_sources = tied_sources;
}

// Takes the first pot out of a set that is not empty, and returns its number.
static ALWAYS_INLINE uint8_t take_first(pot_set_t *pots)
{
    uint8_t number = 1;

    for (pot_set_t rest = *pots; rest % 2 == 0; rest /= 2) {
        number++;
    }
    *pots &= (pot_set_t)(*pots - 1);
    return number;
}

static ALWAYS_INLINE void start_next_pours(choices_t *choices)
{
    const pot_set_t source = first_of(choices->later_sources);
    pot_set_t sinks = choices->with_room & (pot_set_t)~source;

    if (source & choices->tied_sources) {
        sinks &= choices->last_source | choices->last_sink;
    }
    if (source == choices->last_sink) {
        sinks &= (pot_set_t)~choices->last_source;
    }
    choices->sinks = sinks;
    choices->source = take_first(&choices->later_sources);
}

NOINLINE move_t pots_choices_next(choices_t *choices)
{
    if (choices->fills != 0) {
        return FILL(take_first(&choices->fills));
    }
    if (choices->drops != 0) {
        return DROP(take_first(&choices->drops));
    }
    while (choices->sinks == 0) {
        if (choices->later_sources == 0) {
            return NO_MOVE;
        }
        start_next_pours(choices);
    }
    return MOVE(choices->source, take_first(&choices->sinks));
}

void pots_choices_keep_connected_pours(choices_t *choices)
{
    choices->fills = choices->drops = 0;
    choices->tied_sources = (pot_set_t) ~(choices->last_source | choices->last_sink);
}

void pots_choices_go_on_after(choices_t *choices, move_t move)
{
    const pot_set_t source = pots_set_of[MOVE_SOURCE(move)];
    const pot_set_t sink = pots_set_of[MOVE_SINK(move)];

    if (source == 0) {
        choices->fills &= pots_after(sink);
    } else if (sink == 0) {
        choices->fills = 0;
        choices->drops &= pots_after(source);
    } else {
        choices->fills = choices->drops = 0;
        choices->later_sources &= (pot_set_t)(source | pots_after(source));
        start_next_pours(choices);
        choices->sinks &= pots_after(sink);
    }
}
