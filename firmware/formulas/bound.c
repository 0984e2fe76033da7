#include "bound.h"

#include <string.h>

enum {
    WORK_OF_A_STATE = 380,
    WORK_OF_AN_ACCOUNT = 135,
    WORK_OF_A_WAY = 104,   // in a recipe
    WORK_OF_A_SUM = 3,     // of water, for each way
    WORK_OF_A_LOOKUP = 45, // for the fills and drops
};

// A recipe may leave each partly full pot alone, pour it out or fill it up. More ways than this, in
// all recipes together, would not fit a step.
enum {
    WAYS_MAX = 243,
};

// A total's odometer, and the most lookups for the fills and drops: four pots are untouched.
_Static_assert(POTS_MAX <= 6 && WORK_OF_A_STATE + WORK_OF_AN_ACCOUNT * 243L <= BOUND_WORK_MAX &&
                   WORK_OF_A_STATE + (WORK_OF_A_WAY + WORK_OF_A_SUM) * (long)WAYS_MAX +
                           WORK_OF_A_LOOKUP * 81L * 4 <=
                       BOUND_WORK_MAX,
               "a state's bound fits a step");

#define NO_STATE UINT8_MAX // as a set of pots, so that it differs from any state's

static uint8_t lesser(uint8_t a, uint8_t b)
{
    return LESSER(a, b);
}

// As in the table, 255 stands for that many or more.
static ALWAYS_INLINE uint8_t sum_of(uint8_t a, uint8_t b)
{
    const uint8_t sum = (uint8_t)(a + b);

    return sum < a ? UINT8_MAX : sum;
}

// Counts down through the subsets of `all`, from itself. Returns false after the empty one.
static ALWAYS_INLINE bool next_subset(pot_set_t *some, pot_set_t all)
{
    const bool has_next = *some != 0;

    *some = (pot_set_t)(*some - 1) & all;
    return has_next;
}

// The fewest potfuls for what is lacking, if each of these pots may add its size for nothing. That
// is the choice between a pot's two ends, empty and full.
static ALWAYS_INLINE uint8_t fewest_potfuls(const bound_t *bound, int16_t lacking,
                                            pot_set_t either_end)
{
    const potfuls_t *const table = bound->table;
    uint8_t fewest = potfuls_for(table, lacking);

    for (pot_set_t some = either_end; some != 0; some = (pot_set_t)(some - 1) & either_end) {
        fewest = lesser(fewest, potfuls_for(table, (int16_t)(lacking + bound->of[some].sizes)));
    }
    return fewest;
}

// Only fills and drops change the total, each by a potful, and an unnamed pot ends empty or full.
// Untouched pots are the exception: an unnamed one may stay as it is, and a named one may first be
// filled or dropped, for one move.
NOINLINE static uint8_t fills_and_drops(const bound_t *bound)
{
    uint8_t fewest = UINT8_MAX;
    pot_set_t exceptions = bound->untouched;

    do {
        const set_facts_t *const named = &bound->of[exceptions & (pot_set_t)~bound->unnamed];
        const int16_t lacking = (int16_t)(bound->accounts.amount - bound->total +
                                          bound->of[exceptions].water - named->sizes);

        fewest = lesser(fewest, sum_of(named->count, fewest_potfuls(bound, lacking,
                                                                    bound->unnamed ^ exceptions)));
    } while (next_subset(&exceptions, bound->untouched));
    return fewest;
}

// A recipe is the pours that give one pot its goal. This counts them for each set of partly full
// pots whose water they use. The pot starts with its own if that is in the set, and otherwise empty
// or full. Each other is poured out or filled up, for one pour, and each further potful takes one.
static void cost_recipe(bound_t *bound, pot_set_t own, const pot_t *pot)
{
    pot_set_t used = bound->partly_full;

    do {
        set_facts_t *const set = &bound->of[used];
        int16_t lacking = (int16_t)((int16_t)pot->goal - set->water);
        uint8_t others = set->count;

        if (used & own) {
            others--;
        } else {
            lacking = (int16_t)(lacking - (int16_t)pot->size);
        }
        set->recipe = sum_of(others, fewest_potfuls(bound, lacking, used ^ own));
        if (own == first_of(bound->measured)) {
            set->recipes = set->recipe;
        }
    } while (next_subset(&used, bound->partly_full));
}

// A pot's water goes into one recipe only, so each set is shared out between this recipe and the
// earlier ones. Larger sets come first, while the entries of their subsets are as they were.
static void add_recipe(bound_t *bound)
{
    pot_set_t all = bound->partly_full;

    do {
        uint8_t fewest = UINT8_MAX;
        pot_set_t share = all;

        do {
            fewest =
                lesser(fewest, sum_of(bound->of[share].recipe, bound->of[all ^ share].recipes));
        } while (next_subset(&share, all));
        bound->of[all].recipes = fewest;
    } while (next_subset(&all, bound->partly_full));
}

NOINLINE static uint8_t pours(bound_t *bound)
{
    const pot_t *pot = FIRST_POT(bound->puzzle);
    pot_set_t used = bound->partly_full;
    uint8_t fewest = UINT8_MAX;

    for (pot_set_t bit = SET_OF(1); bit <= bound->measured; pot++, bit = (pot_set_t)(bit * 2)) {
        if (bound->measured & bit) {
            cost_recipe(bound, bit, pot);
            if (bit != first_of(bound->measured)) {
                add_recipe(bound);
            }
        }
    }
    // What a pour left behind, and no recipe takes, needs a pour that leaves nothing. One may do
    // for two pots.
    do {
        const pot_set_t left_behind = (bound->partly_full ^ used) & (pot_set_t)~bound->untouched;

        fewest = lesser(fewest, sum_of(bound->of[used].recipes,
                                       (uint8_t)(bound->of[left_behind].count + 1) / 2));
    } while (next_subset(&used, bound->partly_full));
    return fewest;
}

// Extends the water of each subset of `earlier` to the set that also has this pot.
static void add_water(bound_t *bound, pot_set_t earlier, pot_set_t pot, int16_t level)
{
    pot_set_t some = earlier;

    do {
        bound->of[some | pot].water = (int16_t)(bound->of[some].water + level);
    } while (next_subset(&some, earlier));
}

static void count_pours_afresh(bound_t *bound)
{
    const uint16_t ways =
        (uint16_t)(bound->of[bound->partly_full].ways * bound->of[bound->measured].count);

    if (ways <= WAYS_MAX) {
        bound->pours = pours(bound);
        bound->work += (work_t)(WORK_OF_A_WAY * ways);
    }
}

static void count_fills_and_drops_afresh(bound_t *bound)
{
    const pot_set_t untouched = bound->untouched;
    const uint16_t ways = bound->of[untouched].ways;

    bound->fills_and_drops = 0;
    if (ways <= WAYS_MAX / 3) {
        bound->fills_and_drops = fills_and_drops(bound);
        bound->work += (work_t)(WORK_OF_A_LOOKUP * ways
                                << bound->of[bound->unnamed & (pot_set_t)~untouched].count);
    }
}

static uint8_t bound_for_total(bound_t *bound, uint8_t limit)
{
    int16_t *level = bound->accounts.level;

    FOR_EACH_POT (pot, bound->puzzle) {
        *level++ = (int16_t)pot->level;
    }

    const cheapest_t cheapest =
        pots_accounts_cheapest(&bound->accounts, bound->table, ALL_POTS, limit + 2U);

    bound->work += (work_t)(WORK_OF_AN_ACCOUNT * cheapest.turns);
    return (uint8_t)LESSER(cheapest.cost, UINT8_MAX);
}

static uint8_t bound_for_named_pots(bound_t *bound, pot_set_t untouched, uint8_t limit)
{
    pot_set_t bit = SET_OF(1);
    pot_set_t partly_full = 0;
    pot_set_t kept = bound->partly_full;
    pot_set_t off_goal = 0;
    int16_t total = 0;

    FOR_EACH_POT (pot, bound->puzzle) {
        const int16_t level = (int16_t)pot->level;

        if (level != 0 && level != (int16_t)pot->size) {
            // From the first pot that differs from the last state's, the sums are worked out anew.
            if (level != bound->of[bit].water || !(kept & bit)) {
                kept = 0;
                add_water(bound, partly_full, bit, level);
            }
            partly_full |= bit;
        }
        if (level != (int16_t)pot->goal) {
            off_goal |= bit;
        }
        total = (int16_t)(total + level);
        bit = (pot_set_t)(bit * 2);
    }
    untouched &= partly_full;

    // Most moves change only one of the two counts. The fills and drops depend on the total, and
    // the pours on the partly full pots.
    const bool is_stale = untouched != bound->untouched;

    bound->untouched = untouched;
    if (is_stale || total != bound->total) {
        bound->total = total;
        count_fills_and_drops_afresh(bound);
    }
    if (is_stale || partly_full != bound->partly_full || partly_full != kept) {
        bound->partly_full = partly_full;
        bound->work += (work_t)(WORK_OF_A_SUM * bound->of[partly_full].ways);
        bound->has_pours = false;
        bound->pours = bound->of[bound->measured & off_goal].count; // each needs a pour of its own
    }
    if (!bound->has_pours && sum_of(bound->fills_and_drops, bound->pours) <= limit) {
        bound->has_pours = true;
        count_pours_afresh(bound);
    }
    return sum_of(bound->fills_and_drops, bound->pours);
}

NOINLINE uint8_t pots_bound_update(bound_t *bound, pot_set_t untouched, uint8_t limit)
{
    bound->work = WORK_OF_A_STATE;
    return bound->puzzle->goal_kind == GOAL_TOTAL ? bound_for_total(bound, limit)
                                                  : bound_for_named_pots(bound, untouched, limit);
}

static uint8_t sets_of_pots(const puzzle_t *puzzle)
{
    return (uint8_t)(puzzle->goal_kind == GOAL_TOTAL ? 1 : 1 << puzzle->pots);
}

size_t pots_bound_bytes(const puzzle_t *puzzle)
{
    return sizeof(bound_t) + sets_of_pots(puzzle) * sizeof(set_facts_t);
}

void pots_bound_start(bound_t *bound, const potfuls_t *table, const puzzle_t *puzzle)
{
    const uint8_t sets = sets_of_pots(puzzle);
    pot_set_t bit = SET_OF(1);

    memset(bound, 0, pots_bound_bytes(puzzle));
    bound->table = table;
    bound->puzzle = puzzle;
    bound->untouched = NO_STATE;
    bound->accounts.amount = (int16_t)pots_goal_water(puzzle);
    bound->of[0].ways = 1;
    for (const pot_t *pot = FIRST_POT(puzzle); bit < sets; pot++, bit = (pot_set_t)(bit * 2)) {
        for (set_facts_t *set = bound->of; set != &bound->of[bit]; set++) {
            set[bit].count = (uint8_t)(set->count + 1);
            set[bit].ways = (uint8_t)(set->ways <= WAYS_MAX / 3 ? 3 * set->ways : UINT8_MAX);
            set[bit].recipes = UINT8_MAX; // which stays if there is no recipe to take water
            set[bit].sizes = (int16_t)(set->sizes + (int16_t)pot->size);
        }
        if (pot->goal == ANY_LEVEL) {
            bound->unnamed |= bit;
        } else if (pot->goal != 0 && pot->goal != pot->size) {
            bound->measured |= bit;
        }
    }
}
