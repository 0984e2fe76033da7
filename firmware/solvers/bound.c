#include "bound.h"

#include "accounts.h"

// The work is counted in lookups. An account takes about one for each way to use the partly full
// pots, of which each is left alone, poured out or filled up.
enum {
    WORK_OF_A_TOTAL = 16,
};
static const FLASH uint8_t work_of_an_account[POTS_MAX + 1] = {2, 4, 10, 28, 82};

static const FLASH uint8_t count_of[POT_SETS] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

static uint8_t lesser(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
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
static uint8_t fewest_potfuls(const bound_t *bound, int16_t lacking, pot_set_t either_end)
{
    const potfuls_t *const table = bound->table;
    uint8_t fewest = POTFULS_UNKNOWN;
    pot_set_t some = either_end;

    do {
        fewest = lesser(fewest, potfuls_for(table, (int16_t)(lacking + bound->sizes[some])));
    } while (next_subset(&some, either_end));
    return fewest;
}

// Only fills and drops change the total, each by a potful, and an unnamed pot ends empty or full.
// Untouched pots are the exception: an unnamed one may stay as it is, and a named one may first be
// filled or dropped, for one move.
NOINLINE static uint8_t fills_and_drops(const bound_t *bound, int16_t water)
{
    uint8_t fewest = UINT8_MAX;
    pot_set_t exceptions = bound->untouched;

    do {
        const pot_set_t named = exceptions & (pot_set_t)~bound->unnamed;
        const int16_t lacking = (int16_t)(bound->table->amount - water + bound->water[exceptions] -
                                          bound->sizes[named]);

        fewest =
            lesser(fewest, sum_of(count_of[named],
                                  fewest_potfuls(bound, lacking, bound->unnamed ^ exceptions)));
    } while (next_subset(&exceptions, bound->untouched));
    return fewest;
}

// The pours that make the holder's goal, for each set of partly full pots whose water they use. The
// holder starts with its own if that is in the set, and otherwise empty or full. Each other pot is
// poured out or filled up, for one pour, and each further potful takes one too.
static void cost_account(bound_t *bound, pot_set_t holder, int16_t goal)
{
    pot_set_t used = bound->partly_full;

    do {
        const int16_t lacking = (int16_t)(goal - bound->water[used] - bound->sizes[holder & ~used]);

        bound->account[used] =
            sum_of(count_of[used & ~holder], fewest_potfuls(bound, lacking, used ^ holder));
    } while (next_subset(&used, bound->partly_full));
}

// A pot's water goes into one account only, so each set is shared out between this account and the
// earlier ones. Larger sets come first, while the entries of their subsets are as they were.
static void add_account(bound_t *bound)
{
    pot_set_t all = bound->partly_full;

    do {
        uint8_t fewest = UINT8_MAX;
        pot_set_t share = all;

        do {
            fewest = lesser(fewest, sum_of(bound->account[share], bound->accounts[all ^ share]));
        } while (next_subset(&share, all));
        bound->accounts[all] = fewest;
    } while (next_subset(&all, bound->partly_full));
}

static uint8_t pours(bound_t *bound)
{
    const pot_t *pot = FIRST_POT(bound->puzzle);
    pot_set_t unused = bound->partly_full;

    // What a pour left behind, and no account takes, needs a pour that leaves nothing. One may do
    // for two pots.
    do {
        bound->accounts[unused] = (uint8_t)(count_of[unused & ~bound->untouched] + 1) / 2;
    } while (next_subset(&unused, bound->partly_full));

    for (pot_set_t bit = SET_OF(1); bit <= bound->holders; pot++, bit = (pot_set_t)(bit * 2)) {
        if (bound->holders & bit) {
            cost_account(bound, bit, (int16_t)pot->goal);
            add_account(bound);
            bound->work += work_of_an_account[count_of[bound->partly_full]];
        }
    }
    return bound->accounts[bound->partly_full];
}

// Extends sums over the subsets of `earlier` to those that also have this pot.
static void add_to_sums(int16_t sums[POT_SETS], pot_set_t earlier, pot_set_t pot, int16_t litres)
{
    pot_set_t some = earlier;

    do {
        sums[some | pot] = (int16_t)(sums[some] + litres);
    } while (next_subset(&some, earlier));
}

NOINLINE static void count_pours_afresh(bound_t *bound)
{
    const table_pot_t *pot = bound->table->pots;

    for (pot_set_t bit = SET_OF(1); bit <= bound->partly_full; pot++, bit = (pot_set_t)(bit * 2)) {
        if (bound->partly_full & bit) {
            add_to_sums(bound->water, bound->partly_full & (pot_set_t)(bit - 1), bit, pot->level);
        }
    }
    bound->pours = pours(bound);
}

uint8_t pots_bound(bound_t *bound, pot_set_t untouched, uint8_t limit)
{
    const puzzle_t *const puzzle = bound->puzzle;
    const pot_t *pot = FIRST_POT(puzzle);
    table_pot_t *small = bound->table->pots;
    pot_set_t partly_full = 0;
    bool has_changed = false;
    int16_t water = 0;

    for (uint8_t left = puzzle->pots, bit = 1; left != 0;
         left--, pot++, small++, bit = (uint8_t)(bit * 2)) {
        const int16_t level = (int16_t)pot->level;

        if (level != 0 && level != small->size) {
            partly_full |= bit;
            has_changed |= level != small->level;
        }
        small->level = level;
        water = (int16_t)(water + level);
    }
    if (puzzle->goal_kind == GOAL_TOTAL) {
        bound->work = WORK_OF_A_TOTAL;
        return (uint8_t)pots_cheapest_account(bound->table, ALL_POTS, limit + 1U);
    }
    bound->work = 0;
    untouched &= partly_full;
    // The pours depend on the partly full pots alone, which most fills and drops leave as they are.
    if (has_changed || partly_full != bound->partly_full || untouched != bound->untouched) {
        bound->partly_full = partly_full;
        bound->untouched = untouched;
        count_pours_afresh(bound);
    }
    return sum_of(fills_and_drops(bound, water), bound->pours);
}

void pots_bound_start(bound_t *bound, potfuls_t *table, const puzzle_t *puzzle)
{
    pot_set_t bit = SET_OF(1);

    *bound =
        (bound_t){.table = table, .puzzle = puzzle, .partly_full = POT_SETS}; // as no state has
    table->amount = (int16_t)pots_goal_water(puzzle);
    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle);
         pot++, bit = (pot_set_t)(bit * 2)) {
        add_to_sums(bound->sizes, (pot_set_t)(bit - 1), bit, (int16_t)pot->size);
        if (pot->goal == ANY_LEVEL) {
            bound->unnamed |= bit;
        } else if (pot->goal != 0 && pot->goal != pot->size) {
            bound->holders |= bit;
        }
    }
}
