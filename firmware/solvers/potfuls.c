#include "potfuls.h"

#include <stdlib.h>
#include <string.h>

#include "accounts.h"
#include "euclid.h"

enum {
    ENTRIES_IN_A_STEP = 128, // each may take 10 microseconds
};

static bool has_a_tap_and_one_amount(const puzzle_t *puzzle)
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

void pots_potfuls_start(potfuls_t *table, uint16_t workspace_bytes, const puzzle_t *puzzle,
                        result_t *result)
{
    const uint32_t capacity = pots_quotient(pots_capacity(puzzle), result->unit);

    if (!has_a_tap_and_one_amount(puzzle) || sizeof *table + capacity >= workspace_bytes) {
        result->outcome = OUTCOME_REFUSED;
        return;
    }
    memset(table, 0, sizeof *table);
    table->capacity = (int16_t)capacity;
    table->largest = (int16_t)pots_quotient(pots_largest_size(puzzle), result->unit);
    table->amount = (int16_t)pots_quotient(pots_goal_water(puzzle), result->unit);

    table_pot_t *small = table->pots;
    pot_set_t bit = SET_OF(1);

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle);
         pot++, small++, bit = (pot_set_t)(bit * 2)) {
        small->size = (int16_t)pots_quotient(pot->size, result->unit);
        small->level = (int16_t)pots_quotient(pot->level, result->unit);
        if (puzzle->goal_kind == GOAL_ANY_POT ? small->size >= table->amount
                                              : pot->goal != ANY_LEVEL) {
            table->holders |= bit;
        }
    }
    memset(&table->fewest[1], POTFULS_UNKNOWN, (size_t)table->capacity);
    table->fewest[0] = 0;
}

static void lower_entry(uint8_t *entry, uint8_t potfuls)
{
    if (*entry > potfuls) {
        *entry = potfuls;
    }
}

// One more potful leads from these litres to their neighbours. -v takes as many as v.
static void spread_from(potfuls_t *table, int16_t litres)
{
    const uint8_t potfuls = (uint8_t)(table->fewest[litres] + 1);

    if (potfuls == POTFULS_UNKNOWN) {
        table->has_overflowed = true;
    }
    for (const table_pot_t *pot = table->pots; pot != table->pots + POTS_MAX && pot->size != 0;
         pot++) {
        lower_entry(&table->fewest[abs(litres - pot->size)], potfuls);
        if (litres + pot->size <= table->capacity) {
            lower_entry(&table->fewest[litres + pot->size], potfuls);
        }
    }
}

// Returns the entry after the last that this step deals with.
static int16_t end_of_step(const potfuls_t *table, int16_t last_entry)
{
    const int16_t end = (int16_t)(table->next_entry + ENTRIES_IN_A_STEP);

    return (int16_t)(end <= last_entry ? end : last_entry + 1);
}

// Breadth-first search up to the largest size. It needs no queue: round r spreads from the entries
// that hold r.
static void continue_round(potfuls_t *table)
{
    const int16_t end = end_of_step(table, table->largest);
    const uint8_t *entry = NULL;

    while ((entry = memchr(&table->fewest[table->next_entry], table->round,
                           (size_t)(end - table->next_entry))) != NULL) {
        table->next_entry = (int16_t)(entry - table->fewest);
        spread_from(table, table->next_entry++);
        table->round_found_any = true;
    }
    table->next_entry = end;
    if (table->next_entry > table->largest) {
        table->round = table->round_found_any ? (uint8_t)(table->round + 1) : POTFULS_UNKNOWN;
        table->round_found_any = false;
        if (table->round != POTFULS_UNKNOWN) {
            table->next_entry = 0;
        }
    }
}

// More litres than any pot holds are one potful above some fewer, so one pass upwards settles them.
static void continue_last_pass(potfuls_t *table)
{
    const int16_t end = end_of_step(table, table->capacity);

    for (; table->next_entry != end; table->next_entry++) {
        if (table->fewest[table->next_entry] != POTFULS_UNKNOWN) {
            spread_from(table, table->next_entry);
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

static void settle(potfuls_t *table, result_t *result)
{
    pot_set_t nearest = 0;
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

void pots_potfuls_step(potfuls_t *table, result_t *result)
{
    if (table->round != POTFULS_UNKNOWN) {
        continue_round(table);
    } else if (table->next_entry <= table->capacity) {
        continue_last_pass(table);
    } else {
        settle(table, result);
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
move_t pots_potfuls_try_next_move(potfuls_t *table, uint16_t moves_left)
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
