#include "one_amount.h"

#include "accounts.h"
#include "euclid.h"

bool pots_has_a_tap_and_one_amount(const puzzle_t *puzzle)
{
    uint8_t named_pots = 0;

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        if (pot->goal != ANY_LEVEL) {
            named_pots++;
        }
    }
    return puzzle->rules == RULES_TAP_AND_DRAIN &&
           (puzzle->goal_kind == GOAL_EACH_POT ? named_pots == 1
                                               : puzzle->goal_kind == GOAL_ANY_POT);
}

static void set_start_and_goal(potfuls_t *table, const puzzle_t *puzzle, uint32_t unit)
{
    table_pot_t *small = table->pots;
    pot_set_t bit = SET_OF(1);

    table->amount = (int16_t)pots_quotient(pots_goal_water(puzzle), unit);
    table->holders = 0;
    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle);
         pot++, small++, bit = (pot_set_t)(bit * 2)) {
        small->level = (int16_t)pots_quotient(pot->level, unit);
        if (puzzle->goal_kind == GOAL_ANY_POT ? small->size >= table->amount
                                              : pot->goal != ANY_LEVEL) {
            table->holders |= bit;
        }
    }
}

static void start_choices(potfuls_t *table, move_t last)
{
    pot_sets_t sets = {.as_at_start = table->untouched};
    pot_set_t bit = SET_OF(1);

    for (const table_pot_t *pot = table->pots; pot != table->pots + POTS_MAX;
         pot++, bit = (pot_set_t)(bit * 2)) {
        pot_sets_add(&sets, bit, pot->level != 0, pot->level != pot->size);
    }
    pots_choices_start(&table->choices, RULES_TAP_AND_DRAIN, sets, last);
}

NOINLINE void pots_one_amount_solve(potfuls_t *table, result_t *result)
{
    pot_set_t nearest = 0;

    set_start_and_goal(table, result->puzzle, result->unit);

    const uint16_t length = pots_accounts_distance(table, NO_ACCOUNT, &nearest);

    // An entry that outgrew its byte could give a shorter plan than that, or the only one.
    if (table->has_overflowed && length >= 2 * POTFULS_UNKNOWN) {
        result->outcome = OUTCOME_REFUSED;
    } else if (length == NO_ACCOUNT) {
        result_end_without_plan(result, OUTCOME_IMPOSSIBLE, REASON_NO_ACCOUNT);
    } else {
        result->outcome = OUTCOME_SOLVED;
        result->length = length;
        result->plan = PLAN_BY_POTFULS;
        result->potfuls = table;
        table->holders = nearest;
        table->untouched = ALL_POTS;
        start_choices(table, NO_MOVE);
    }
}

// These three are pots_make_move() in 16 bits.
static int16_t litres_poured(const potfuls_t *table, move_t move)
{
    int16_t litres = INT16_MAX;

    if (MOVE_SOURCE(move) != OUTSIDE) {
        litres = table->pots[MOVE_SOURCE(move) - 1].level;
    }
    if (MOVE_SINK(move) != OUTSIDE) {
        const table_pot_t *sink = &table->pots[MOVE_SINK(move) - 1];

        if (litres > sink->size - sink->level) {
            litres = (int16_t)(sink->size - sink->level);
        }
    }
    return litres;
}

static void add_water(potfuls_t *table, uint8_t vessel, int16_t litres)
{
    if (vessel != OUTSIDE) {
        table->pots[vessel - 1].level = (int16_t)(table->pots[vessel - 1].level + litres);
    }
}

static void transfer(potfuls_t *table, move_t move, int16_t litres)
{
    add_water(table, MOVE_SOURCE(move), (int16_t)-litres);
    add_water(table, MOVE_SINK(move), litres);
}

// The moves are tried in the order of the tie rule, so the first that comes nearer is right.
move_t pots_one_amount_try_next_move(potfuls_t *table, uint16_t moves_left)
{
    const move_t move = pots_choices_next(&table->choices);
    const int16_t poured = litres_poured(table, move);
    pot_set_t nearest = 0;

    transfer(table, move, poured);
    if (pots_accounts_distance(table, moves_left, &nearest) == moves_left) {
        transfer(table, move, (int16_t)-poured);
        return NO_MOVE;
    }
    table->holders = nearest; // one that has fallen behind can never catch up
    table->untouched &= (pot_set_t)~pots_used_by(move);
    start_choices(table, move);
    return move;
}
