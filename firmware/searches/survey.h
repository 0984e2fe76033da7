// A survey is the general search with no goal. It meets the goal of every row of `all` on its way,
// and notes how many moves from the start each first appears.
//
//     | survey | a distance for each amount | the general search |
#ifndef SURVEY_H
#define SURVEY_H

#include "general_search.h"

// Private to survey.c.
typedef struct {
    const puzzle_t *asked;
    uint8_t position; // of `all` in its goal, from 1
    puzzle_t without_goal;
    result_t result; // of the search
    general_search_t *search;
    place_t distance[]; // for each amount, counted in the unit
} survey_t;

// The least workspace in which it can start, all of which it then clears; or SIZE_MAX. The result
// has its puzzle and its unit.
size_t pots_survey_bytes(const result_t *result);

// At the start of such a workspace. Only the amount at that position of the goal may change later.
void pots_survey_start(survey_t *survey, size_t workspace_bytes, const result_t *result,
                       uint8_t position);

// Gives the result the length of a shortest plan for the goal as it now is, though not the plan, or
// proves it impossible. If the search has not come that far, the outcome stays open. If it never
// will, for want of room, the puzzle is refused.
void pots_survey_look_up(const survey_t *survey, result_t *result);

// Takes the search one step further. Call it only while a look-up leaves the outcome open.
work_t pots_survey_step(survey_t *survey);

#endif
