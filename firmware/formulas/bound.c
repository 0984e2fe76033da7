#include "bound.h"

#include <string.h>

enum {
    WORK_OF_A_STATE = 120,
    WORK_OF_A_POT = 42, // in each pass over the pots
    WORK_OF_AN_ACCOUNT = 168,
    WORK_OF_EXCEPTIONS = 100, // for each set of them, in the fills and drops
    WORK_OF_A_LOOKUP = 50,    // there too
    WORK_OF_A_SUM = 38,       // of the water in a set of pots
    WORK_OF_A_SET = 140,      // in a recipe
    WORK_OF_A_WAY = 50,       // there too
};

// More than these would not fit a step.
enum {
    UNTOUCHED_MAX = 4, // for the fills and drops
    WAYS_MAX = 243,    // in all recipes together
};

// Six pots have 243 accounts and 64 sets. With four of them untouched, there are 16 sets of
// exceptions and 324 lookups.
_Static_assert(POTS_MAX <= 6, "the figures here are for six pots");
_Static_assert(WORK_OF_A_STATE + WORK_OF_A_POT * 12 + WORK_OF_AN_ACCOUNT * 243L <= BOUND_WORK_MAX,
               "a total's bound fits a step");
_Static_assert(WORK_OF_A_STATE + WORK_OF_A_POT * 6 + WORK_OF_EXCEPTIONS * 16 +
                       WORK_OF_A_LOOKUP * 324L + (WORK_OF_A_SUM + WORK_OF_A_SET) * 64L +
                       WORK_OF_A_WAY * (long)WAYS_MAX <=
                   BOUND_WORK_MAX,
               "so does that for named pots");

// What a state costs, by its number of partly full pots. Each doubles their sets. It also triples
// the ways of a recipe, which may leave it alone, pour it out or fill it up.
typedef struct {
    work_t of_the_sums;
    work_t of_a_recipe;
    uint8_t recipes_max;
} cost_t;

// clang-format off
#define COST(sets, ways) {                                                  \
    .of_the_sums = WORK_OF_A_SUM * (sets),                                  \
    .of_a_recipe = WORK_OF_A_SET * (sets) + WORK_OF_A_WAY * (work_t)(ways), \
    .recipes_max = WAYS_MAX / (ways)}
// clang-format on

static const FLASH cost_t costs[] = {COST(1, 1),   COST(2, 3),    COST(4, 9),   COST(8, 27),
                                     COST(16, 81), COST(32, 243), COST(64, 729)};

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
static ALWAYS_INLINE uint8_t fewest_potfuls(const bound_t *bound, litres_t lacking,
                                            pot_set_t either_end)
{
    const potfuls_t *const table = bound->table;
    uint8_t fewest = potfuls_for(table, lacking);

    for (pot_set_t some = either_end; some != 0; some = (pot_set_t)(some - 1) & either_end) {
        fewest = lesser(fewest, potfuls_for(table, (litres_t)(lacking + bound->of[some].sizes)));
    }
    return fewest;
}

// Only fills and drops change the total, each by a potful, and an unnamed pot ends empty or full.
// Untouched pots may be exceptions: an unnamed one may stay as it is, and a named one may first be
// filled or dropped, for one move.
static uint8_t fills_and_drops_with(bound_t *bound, pot_set_t exceptions)
{
    const set_facts_t *const named = &bound->of[exceptions & (pot_set_t)~bound->unnamed];
    const pot_set_t either_end = bound->unnamed ^ exceptions;
    const litres_t lacking = (litres_t)(bound->accounts.amount - bound->total +
                                        bound->of[exceptions].water - named->sizes);

    bound->work += (work_t)(WORK_OF_EXCEPTIONS + (WORK_OF_A_LOOKUP << bound->of[either_end].count));
    return sum_of(named->count, fewest_potfuls(bound, lacking, either_end));
}

static uint8_t fills_and_drops(bound_t *bound)
{
    uint8_t fewest = UINT8_MAX;
    pot_set_t exceptions = bound->untouched;

    if (bound->of[exceptions].count > UNTOUCHED_MAX) {
        return 0;
    }
    do {
        fewest = lesser(fewest, fills_and_drops_with(bound, exceptions));
    } while (next_subset(&exceptions, bound->untouched));
    return fewest;
}

// A recipe is the pours that give one pot its goal. This counts them for each set of partly full
// pots whose water they use. The pot starts with its own if that is in the set, and otherwise empty
// or full. Each other is poured out or filled up, for one pour, and each further potful takes one.
static void cost_recipe(bound_t *bound, pot_set_t own, const pot_t *pot)
{
    const bool is_first = own == first_of(bound->measured);
    pot_set_t used = bound->partly_full;

    do {
        set_facts_t *const set = &bound->of[used];
        litres_t lacking = (litres_t)((litres_t)pot->goal - set->water);
        uint8_t others = set->count;

        if (used & own) {
            others--;
        } else {
            lacking = (litres_t)(lacking - (litres_t)pot->size);
        }
        set->recipe = sum_of(others, fewest_potfuls(bound, lacking, used ^ own));
        if (is_first) {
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
static void add_water(bound_t *bound, pot_set_t earlier, pot_set_t pot, litres_t level)
{
    pot_set_t some = earlier;

    do {
        bound->of[some | pot].water = (litres_t)(bound->of[some].water + level);
    } while (next_subset(&some, earlier));
}

static uint8_t bound_for_total(bound_t *bound, uint8_t limit)
{
    litres_t *level = bound->accounts.level;

    FOR_EACH_POT (pot, bound->puzzle) {
        *level++ = (litres_t)pot->level;
    }

    const cheapest_t cheapest =
        pots_accounts_cheapest(&bound->accounts, bound->table, ALL_POTS, limit + 2U);

    bound->work += (work_t)(WORK_OF_A_POT * bound->puzzle->pots);
    bound->work += (work_t)(WORK_OF_AN_ACCOUNT * cheapest.turns);
    return (uint8_t)LESSER(cheapest.cost, UINT8_MAX);
}

// Notes what the two counts need to know of the pots as they are.
static void note_state(bound_t *bound, pot_set_t untouched)
{
    pot_set_t bit = SET_OF(1);
    pot_set_t partly_full = 0;
    pot_set_t off_goal = 0;
    litres_t total = 0;

    FOR_EACH_POT (pot, bound->puzzle) {
        const litres_t level = (litres_t)pot->level;

        if (level != 0 && level != (litres_t)pot->size) {
            add_water(bound, partly_full, bit, level);
            partly_full |= bit;
        }
        if (level != (litres_t)pot->goal) {
            off_goal |= bit;
        }
        total = (litres_t)(total + level);
        bit = (pot_set_t)(bit * 2);
    }
    bound->partly_full = partly_full;
    bound->untouched = untouched & partly_full;
    bound->off_goal = off_goal;
    bound->total = total;
}

static uint8_t bound_for_named_pots(bound_t *bound, pot_set_t untouched, uint8_t limit)
{
    note_state(bound, untouched);

    const uint8_t others = fills_and_drops(bound);
    // Each recipe that is not done needs a pour. That is quick to count, and often enough.
    const uint8_t at_least = sum_of(others, bound->of[bound->measured & bound->off_goal].count);
    const uint8_t recipes = bound->of[bound->measured].count;
    const FLASH cost_t *const cost = &costs[bound->of[bound->partly_full].count];

    bound->work += cost->of_the_sums;
    if (at_least > limit || recipes > cost->recipes_max) {
        return at_least;
    }
    bound->work += (work_t)(recipes * cost->of_a_recipe);
    return sum_of(others, pours(bound));
}

NOINLINE uint8_t pots_bound_moves(bound_t *bound, pot_set_t untouched, uint8_t limit)
{
    bound->work = (work_t)(WORK_OF_A_STATE + WORK_OF_A_POT * bound->puzzle->pots);
    return bound->puzzle->goal_kind == GOAL_TOTAL ? bound_for_total(bound, limit)
                                                  : bound_for_named_pots(bound, untouched, limit);
}

static uint8_t sets_of_pots(const puzzle_t *puzzle)
{
    return (uint8_t)(puzzle->goal_kind == GOAL_TOTAL ? 1 : 1 << puzzle->pots);
}

NOINLINE size_t pots_bound_bytes(const puzzle_t *puzzle)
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
    bound->accounts.amount = (litres_t)pots_goal_water(puzzle);
    for (const pot_t *pot = FIRST_POT(puzzle); bit < sets; pot++, bit = (pot_set_t)(bit * 2)) {
        for (set_facts_t *set = bound->of; set != &bound->of[bit]; set++) {
            set[bit].count = (uint8_t)(set->count + 1);
            set[bit].recipes = UINT8_MAX; // which stays if there is no recipe to take water
            set[bit].sizes = (litres_t)(set->sizes + (litres_t)pot->size);
        }
        if (pot->goal == ANY_LEVEL) {
            bound->unnamed |= bit;
        } else if (pot->goal != 0 && pot->goal != pot->size) {
            bound->measured |= bit;
        }
    }
}
