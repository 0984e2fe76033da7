// The rows of `all`, where memory is plentiful. To solve each row afresh is best for few rows or
// short plans, and one survey of all states is best otherwise. Nothing tells which beforehand, so
// the two take turns, and whichever settles a row first has it. docs/breadth-first.md explains it.
//
//     | race | the row's own methods | the survey |
#ifndef RACE_H
#define RACE_H

#include "../searches/survey.h"
#include "solver.h"

// Private to race.c.
typedef struct {
    result_t *result;
    uint8_t position;
    size_t workspace_bytes;

    solver_t solver; // of the row
    bool solver_has_given_up;

    survey_t *survey;      // NULL until its first turn
    allowance_t allowance; // of the survey, for all rows together
    int64_t survey_lead;   // by how much its work is ahead of the solver's
} race_t;

// For a result whose puzzle has `all` at that position of its goal, from 1. The race takes the
// whole workspace, which is aligned for any type. Returns NULL if that has no room for a survey.
race_t *pots_race_start(result_t *result, uint8_t position, void *workspace,
                        size_t workspace_bytes);

// Opens the result, for the amount that the goal now has.
void pots_race_start_row(race_t *race);

// Call it while the outcome is open. A row that is solved has a length, but no plan. If the row is
// refused, the survey has outgrown its memory or its allowance and the race is over, though the
// solver alone may still settle the row.
void pots_race_step(race_t *race);

#endif
