#include "solving.h"

#include <stdlib.h>
#include <string.h>

#include "firmware/puzzle/general_search.h"
#include "tests/support/testing.h"

puzzle_t puzzle_of(const problem_t *problem)
{
    static const goal_kind_t kinds[GOAL_KINDS] = {
        [IN_ANY_POT] = GOAL_ANY_POT, [IN_TOTAL] = GOAL_TOTAL, [IN_EACH_POT] = GOAL_EACH_POT};
    const bool in_each = problem->wanted == IN_EACH_POT;
    puzzle_t puzzle = {
        .pots = (uint8_t)problem->pots,
        .has_tap = problem->rules == WITH_TAP,
        .has_drain = problem->rules != POUR_ONLY,
        .goal_kind = kinds[problem->wanted],
        .amount = in_each ? 0 : (uint32_t)problem->goal[0],
    };

    for (int i = 0; i < problem->pots; i++) {
        const bool named = in_each && problem->goal[i] != WILDCARD;

        puzzle.pot[i + 1] = (pot_t){(uint32_t)problem->size[i], (uint32_t)problem->start[i],
                                    named ? (uint32_t)problem->goal[i] : ANY_LEVEL};
        puzzle.amount += named ? (uint32_t)problem->goal[i] : 0;
    }
    return puzzle;
}

static uint8_t *dirty_workspace(size_t bytes)
{
    uint8_t *workspace = malloc(bytes);

    assert_non_null(workspace);
    return memset(workspace, 0xFF, bytes);
}

static void search(attempt_t *attempt, uint16_t workspace_bytes)
{
    general_search_t state;

    memset(&state, 0xFF, sizeof state);
    attempt->searched = true;
    attempt->workspace = dirty_workspace(workspace_bytes);
    general_search_start(&state, &attempt->puzzle, attempt->workspace, workspace_bytes,
                         &attempt->result);
    while (attempt->result.outcome == OUTCOME_OPEN) {
        general_search_step(&state);
    }
}

attempt_t attempt_to_solve(const problem_t *problem, uint16_t workspace_bytes)
{
    attempt_t attempt = {.puzzle = puzzle_of(problem),
                         .workspace = dirty_workspace(TWO_POT_WORKSPACE_BYTES)};

    plan_find(&attempt.puzzle, attempt.workspace, &attempt.result);
    if (attempt.result.outcome == OUTCOME_OPEN) {
        attempt_end(&attempt);
        search(&attempt, workspace_bytes);
    }
    return attempt;
}

attempt_t attempt_general_search(const problem_t *problem, uint16_t workspace_bytes)
{
    attempt_t attempt = {.puzzle = puzzle_of(problem), .result = {.unit = 1}};

    search(&attempt, workspace_bytes);
    return attempt;
}

static void require(bool holds, const problem_t *problem, const char *what)
{
    if (!holds) {
        fail_with("%s: %s", problem_line(problem), what);
    }
}

void attempt_check_start(attempt_t *attempt, const problem_t *problem, solution_t expected,
                         uint64_t moves_max)
{
    const uint64_t moves = expected.length < moves_max ? expected.length : moves_max;
    int64_t levels[PROBLEM_POTS_MAX];

    require(attempt->result.outcome == (expected.possible ? OUTCOME_SOLVED : OUTCOME_IMPOSSIBLE),
            problem, "the wrong outcome");
    require(attempt->result.length == expected.length, problem, "the wrong length");
    memcpy(levels, problem->start, sizeof levels);
    for (uint64_t index = 0; index < moves; index++) {
        const move_t move = plan_take_move(&attempt->puzzle, &attempt->result);
        const step_t step = {MOVE_SOURCE(move), MOVE_SINK(move)};
        const step_t right = expected.steps != NULL ? expected.steps[index]
                             : index == 0           ? expected.first_step
                                                    : step;

        require(step.from == right.from && step.to == right.to, problem, "the wrong move");
        problem_apply(problem, levels, step);
        for (int i = 0; i < problem->pots; i++) {
            require(attempt->puzzle.pot[i + 1].level == levels[i], problem, "a wrong level");
        }
    }
    require(!expected.possible || problem_is_met(problem, levels) == (moves == expected.length),
            problem, "the goal does not come with the last move");
    attempt_end(attempt);
}

void attempt_check(attempt_t *attempt, const problem_t *problem, solution_t expected)
{
    attempt_check_start(attempt, problem, expected, expected.length);
}

void attempt_end(attempt_t *attempt)
{
    free(attempt->workspace);
    attempt->workspace = NULL;
}

uint16_t workspace_needed(const problem_t *problem)
{
    uint16_t too_few = 0;
    uint16_t enough = GENERAL_WORKSPACE_MAX;

    while (enough - too_few > 1) {
        const uint16_t bytes = (uint16_t)((too_few + enough) / 2);
        attempt_t attempt = attempt_to_solve(problem, bytes);

        *(attempt.result.outcome == OUTCOME_OUT_OF_MEMORY ? &too_few : &enough) = bytes;
        attempt_end(&attempt);
    }
    return enough;
}
