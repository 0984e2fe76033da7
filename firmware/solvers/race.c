#include "race.h"

// With less, the solver's share would be too small for the rows that it settles at once.
#define WORKSPACE_MEGABYTES_MIN 1

// A survey that is under way does what these would, but only once for all rows.
enum {
    METHODS_THAT_A_SURVEY_BEATS =
        METHOD_SPARSE_SEARCH | METHOD_GENERAL_SEARCH | METHOD_PLAIN_DEEPENING,
};

// The weights are in the general search's work, by their times on a PC.
enum {
    WORK_OF_A_SOLVER_STEP = 2000, // on top of what it reports, which for a formula is nothing
    WORK_TO_CLEAR_A_BYTE = 20,

    // The solver may do this much work for each unit of the survey's. So a table takes at most
    // three surveys' work, and at most one and a half times what the solver alone would do.
    SURVEY_HANDICAP = 2,
};

// An eighth of a PC's workspace holds any table of potfuls, and deepening's memo beside it.
static size_t bytes_before_survey(size_t workspace_bytes)
{
    return ROUND_DOWN(workspace_bytes / 8, survey_t);
}

race_t *pots_race_start(result_t *result, uint8_t position, void *workspace, size_t workspace_bytes)
{
    race_t *const race = workspace;

    result->unit = pots_unit_of(result->puzzle);

    const size_t survey_bytes = pots_survey_bytes(result);

    if ((wide_t)workspace_bytes >> 20 < WORKSPACE_MEGABYTES_MIN ||
        survey_bytes > workspace_bytes - bytes_before_survey(workspace_bytes)) {
        return NULL;
    }
    // The survey's start is charged beforehand, so that an easy table never waits for it.
    *race = (race_t){
        .result = result,
        .position = position,
        .workspace_bytes = workspace_bytes,
        .allowance = allowance_for(workspace_bytes),
        .survey_lead = WORK_TO_CLEAR_A_BYTE * (int64_t)survey_bytes,
    };
    race->solver.notes = NO_NOTES;
    return race;
}

void pots_race_start_row(race_t *race)
{
    solver_t *const solver = &race->solver;

    pots_solver_start(solver, race->result, race + 1,
                      bytes_before_survey(race->workspace_bytes) - sizeof *race, solver->notes);
    solver->allowance = allowance_for(race->workspace_bytes); // as if it had all the memory
    race->solver_has_given_up = false;
    if (race->survey != NULL) {
        pots_survey_look_up(race->survey, race->result);
    }
}

static void step_solver(race_t *race)
{
    race->survey_lead -= WORK_OF_A_SOLVER_STEP + (int64_t)pots_solver_step(&race->solver);
    if (race->result->outcome == OUTCOME_REFUSED) {
        race->result->outcome = OUTCOME_OPEN;
        race->solver_has_given_up = true;
    }
}

static void step_survey(race_t *race)
{
    const size_t offset = bytes_before_survey(race->workspace_bytes);
    work_t work = 0;

    if (race->survey == NULL) {
        race->survey = (void *)((uint8_t *)race + offset);
        pots_survey_start(race->survey, race->workspace_bytes - offset, race->result,
                          race->position);
    } else {
        work = pots_survey_step(race->survey);
    }
    race->survey_lead += SURVEY_HANDICAP * (int64_t)work;
    pots_survey_look_up(race->survey, race->result);
    if (!allowance_spend(&race->allowance, work, true)) {
        race->result->outcome = OUTCOME_REFUSED;
    }
}

static bool is_surveys_turn(const race_t *race)
{
    const method_t method = race->solver.method;

    // A table of potfuls serves all later rows, but only if this one does not end before it is
    // full.
    if (method == METHOD_TABLE) {
        return false;
    }
    if (race->survey != NULL && (method & METHODS_THAT_A_SURVEY_BEATS)) {
        return true;
    }
    return race->solver_has_given_up || race->survey_lead < 0;
}

void pots_race_step(race_t *race)
{
    if (is_surveys_turn(race)) {
        step_survey(race);
    } else {
        step_solver(race);
    }
}
