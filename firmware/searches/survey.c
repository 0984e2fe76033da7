#include "survey.h"

#include <string.h>

#define NOT_SEEN ((place_t)UINT32_MAX)

// With its distances. The sum of the sizes may be more than a size_t counts.
static uint64_t bytes_before_search(const result_t *result)
{
    const uint64_t amounts = pots_in_units(result, pots_room_for_amount(result->puzzle)) + 1;

    return ROUND_UP(sizeof(survey_t) + amounts * sizeof(place_t), general_search_t);
}

size_t pots_survey_bytes(const result_t *result)
{
    const size_t search_bytes = pots_general_search_bytes(result);
    const uint64_t other_bytes = bytes_before_search(result);

    return other_bytes < SIZE_MAX - search_bytes ? (size_t)other_bytes + search_bytes : SIZE_MAX;
}

// The search takes its nodes in the order of their distance, so the first to have an amount is a
// nearest one.
static void note_amount(survey_t *survey, water_t amount)
{
    if (survey->distance[amount] == NOT_SEEN) {
        survey->distance[amount] = general_search_distance(survey->search);
    }
}

static bool other_pots_have_their_goals(const survey_t *survey)
{
    for (uint8_t pot = 1; pot <= survey->asked->pots; pot++) {
        const uint32_t goal = survey->asked->pot[pot].goal;
        const uint32_t litres = general_search_level(survey->search, pot) * survey->result.unit;

        if (litres != goal && goal != ANY_LEVEL && pot != survey->position) {
            return false;
        }
    }
    return true;
}

// Notes each amount for which the goal holds in the node that the search has come to.
static void note_node(survey_t *survey)
{
    const general_search_t *const search = survey->search;
    const puzzle_t *const asked = survey->asked;

    if (asked->goal_kind == GOAL_ANY_POT) {
        for (uint8_t pot = 1; pot <= asked->pots; pot++) {
            note_amount(survey, general_search_level(search, pot));
        }
    } else if (asked->goal_kind == GOAL_TOTAL) {
        water_t water = 0;

        for (uint8_t pot = 1; pot <= asked->pots; pot++) {
            water = (water_t)(water + general_search_level(search, pot));
        }
        note_amount(survey, water);
    } else if (other_pots_have_their_goals(survey)) {
        note_amount(survey, general_search_level(search, survey->position));
    }
}

void pots_survey_start(survey_t *survey, size_t workspace_bytes, const result_t *result,
                       uint8_t position)
{
    const size_t own_bytes = (size_t)bytes_before_search(result);

    survey->asked = result->puzzle;
    survey->position = position;
    survey->without_goal = *result->puzzle;
    survey->without_goal.goal_kind = GOAL_TOTAL;
    survey->without_goal.amount = ANY_LEVEL; // which is more than all pots hold
    survey->result = (result_t){.puzzle = &survey->without_goal, .unit = result->unit};
    survey->search = (void *)((uint8_t *)survey + own_bytes);
    memset(survey->distance, (uint8_t)NOT_SEEN, own_bytes - sizeof *survey);
    pots_general_search_start(survey->search, workspace_bytes - own_bytes, &survey->result);
    note_node(survey);
}

void pots_survey_look_up(const survey_t *survey, result_t *result)
{
    const puzzle_t *const asked = survey->asked;
    const uint32_t litres =
        asked->goal_kind == GOAL_EACH_POT ? asked->pot[survey->position].goal : asked->amount;
    const place_t distance = survey->distance[pots_in_units(&survey->result, litres)];

    if (distance != NOT_SEEN) {
        result->outcome = OUTCOME_SOLVED;
        result->length = distance;
    } else if (survey->result.outcome == OUTCOME_IMPOSSIBLE) {
        result_prove_impossible(result, REASON_ALL_TRIED);
    } else if (survey->result.outcome == OUTCOME_PASSED_ON) {
        result->outcome = OUTCOME_REFUSED;
    }
}

work_t pots_survey_step(survey_t *survey)
{
    const work_t work = pots_general_search_step(survey->search);

    note_node(survey);
    return work;
}
