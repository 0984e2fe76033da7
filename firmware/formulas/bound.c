// A bound on the moves to come, by the table of potfuls. docs/deepening.md has an example, and says
// why it holds.
//
// For a total, it is the cost of the cheapest account in which every pot is a holder. For named
// pots, it counts two kinds of move apart, and adds them up:
//
// - The fills and drops must bring the water to the goal's total, each by one potful.
// - The pours must make each amount that leaves its pot partly full. Those for one pot are its
//   recipe, and no pour serves two recipes.
#include "bound.h"

#include <string.h>

#include "bound_work.h"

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

// A fill or a drop changes the total by a potful, and an unnamed pot ends empty or full. Untouched
// pots may be exceptions to both: a named one may first be filled or dropped as it is, for one
// move, and an unnamed one may stay as it is. This counts the moves with just those exceptions.
NOINLINE static uint8_t fills_and_drops_with(bound_t *bound, pot_set_t exceptions)
{
    const set_facts_t *const moved_first = &bound->of[exceptions & (pot_set_t)~bound->unnamed];
    // A pot that is moved first, and an unnamed one that does not stay, may be empty or full.
    const pot_set_t either_end =
        (pot_set_t)((exceptions & ~bound->unnamed) | (bound->unnamed & ~exceptions));
    // No exception's water counts. The least is lacking if those that are moved first are filled,
    // and the unnamed pots end empty. Each pot that takes its other end adds its size.
    const litres_t water = (litres_t)(bound->total - bound->of[exceptions].water);
    const litres_t lacking = (litres_t)(bound->accounts.amount - water - moved_first->sizes);

    bound->work += (work_t)(WORK_OF_EXCEPTIONS + (WORK_OF_A_LOOKUP << bound->of[either_end].count));
    return sum_of(moved_first->count, fewest_potfuls(bound, lacking, either_end));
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

// Counts the pours of one pot's recipe, for each set of partly full pots whose water it may use.
// The pot starts with its own water if that is in the set, and otherwise empty or full. Each other
// pot of the set is poured out or filled up, for one pour, and each further potful takes one.
static void count_recipe(bound_t *bound, pot_set_t own, const pot_t *pot)
{
    const bool is_first = own == first_of(bound->with_recipe);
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

        // The others, and the pot itself if its own water is not used.
        const pot_set_t either_end = used ^ own;

        set->pours_of_latest = sum_of(others, fewest_potfuls(bound, lacking, either_end));
        if (is_first) {
            set->pours_so_far = set->pours_of_latest;
        }
    } while (next_subset(&used, bound->partly_full));
}

// A pot's water goes into one recipe only, so each set is shared out between the latest recipe and
// the earlier ones. Larger sets come first, while the counts of their subsets are as they were.
static void add_latest_recipe(bound_t *bound)
{
    pot_set_t used = bound->partly_full;

    do {
        uint8_t fewest = UINT8_MAX;
        pot_set_t by_latest = used;

        do {
            const pot_set_t by_earlier = used ^ by_latest;

            fewest = lesser(fewest, sum_of(bound->of[by_latest].pours_of_latest,
                                           bound->of[by_earlier].pours_so_far));
        } while (next_subset(&by_latest, used));
        bound->of[used].pours_so_far = fewest;
    } while (next_subset(&used, bound->partly_full));
}

NOINLINE static uint8_t pours(bound_t *bound)
{
    const pot_t *pot = FIRST_POT(bound->puzzle);
    pot_set_t used = bound->partly_full;
    uint8_t fewest = UINT8_MAX;

    for (pot_set_t bit = SET_OF(1); bit <= bound->with_recipe; pot++, bit = (pot_set_t)(bit * 2)) {
        if (bound->with_recipe & bit) {
            count_recipe(bound, bit, pot);
            if (bit != first_of(bound->with_recipe)) {
                add_latest_recipe(bound);
            }
        }
    }
    // What a pour left behind, and no recipe uses, needs a pour that leaves no pot partly full. One
    // may clear two pots.
    do {
        const pot_set_t unused = bound->partly_full ^ used;
        const pot_set_t left_behind = unused & (pot_set_t)~bound->untouched;
        const uint8_t pours_to_clear = (uint8_t)(bound->of[left_behind].count + 1) / 2;

        fewest = lesser(fewest, sum_of(bound->of[used].pours_so_far, pours_to_clear));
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
    bound->work += (work_t)(WORK_OF_AN_ACCOUNT * cheapest.accounts_tried);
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

    const uint8_t without_pours = fills_and_drops(bound);
    // Each recipe that is not done needs a pour. That is quick to count, and often enough.
    const pot_set_t not_done = bound->with_recipe & bound->off_goal;
    const uint8_t at_least = sum_of(without_pours, bound->of[not_done].count);
    const uint8_t recipe_count = bound->of[bound->with_recipe].count;
    const FLASH price_t *const price = &prices[bound->of[bound->partly_full].count];

    bound->work += price->of_the_sums;
    if (at_least > limit || recipe_count > price->recipes_max) {
        return at_least;
    }
    bound->work += (work_t)(recipe_count * price->of_a_recipe);
    return sum_of(without_pours, pours(bound));
}

NOINLINE uint8_t pots_bound_moves(bound_t *bound, pot_set_t untouched, uint8_t limit)
{
    bound->work = (work_t)(WORK_OF_A_STATE + WORK_OF_A_POT * bound->puzzle->pots);
    return bound->puzzle->goal_kind == GOAL_TOTAL ? bound_for_total(bound, limit)
                                                  : bound_for_named_pots(bound, untouched, limit);
}

NOINLINE static uint8_t sets_of_pots(const puzzle_t *puzzle)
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
    // Each pot doubles the sets: every one so far gives another, which has that pot too.
    for (const pot_t *pot = FIRST_POT(puzzle); bit < sets; pot++, bit = (pot_set_t)(bit * 2)) {
        for (set_facts_t *set = bound->of; set != &bound->of[bit]; set++) {
            set[bit].count = (uint8_t)(set->count + 1);
            set[bit].pours_so_far = UINT8_MAX; // which stays if no recipe can use water
            set[bit].sizes = (litres_t)(set->sizes + (litres_t)pot->size);
        }
        if (pot->goal == ANY_LEVEL) {
            bound->unnamed |= bit;
        } else if (pot->goal != 0 && pot->goal != pot->size) {
            bound->with_recipe |= bit;
        }
    }
}
