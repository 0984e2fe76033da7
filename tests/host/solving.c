#include "solving.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "tests/support/testing.h"

// It leaves zero whatever the goal does not use, as any caller would.
puzzle_t puzzle_of(const problem_t *problem)
{
    static const rules_t rules[RULE_SETS] = {
        [WITH_TAP] = RULES_TAP_AND_DRAIN, [NO_TAP] = RULES_NO_TAP, [POUR_ONLY] = RULES_POUR_ONLY};
    static const goal_kind_t kinds[GOAL_KINDS] = {
        [IN_ANY_POT] = GOAL_ANY_POT, [IN_TOTAL] = GOAL_TOTAL, [IN_EACH_POT] = GOAL_EACH_POT};
    const bool in_each = problem->wanted == IN_EACH_POT;
    puzzle_t puzzle = {
        .pots = (uint8_t)problem->pots,
        .rules = rules[problem->rules],
        .goal_kind = kinds[problem->wanted],
        .amount = in_each ? 0 : (uint32_t)problem->goal[0],
    };

    assert_true(problem->pots <= POTS_MAX);
    for (int i = 0; i < problem->pots; i++) {
        const uint32_t goal = problem->goal[i] == WILDCARD ? ANY_LEVEL : (uint32_t)problem->goal[i];

        puzzle.pot[i + 1] =
            (pot_t){(uint32_t)problem->size[i], (uint32_t)problem->start[i], in_each ? goal : 0};
    }
    return puzzle;
}

static attempt_t begin(const problem_t *problem, size_t workspace_bytes)
{
    uint8_t *workspace = malloc(workspace_bytes);

    assert_non_null(workspace);
    alarm(PATIENCE);
    return (attempt_t){
        .puzzle = puzzle_of(problem),
        .result = {.unit = 1},
        .workspace =
            memset(workspace, 0xFF, workspace_bytes < MEGABYTE ? workspace_bytes : MEGABYTE)};
}

attempt_t attempt_to_solve(const problem_t *problem, size_t workspace_bytes)
{
    attempt_t attempt = begin(problem, workspace_bytes);
    solver_t solver;

    attempt.result.puzzle = &attempt.puzzle;
    memset(&solver, 0xFF, sizeof solver);
    pots_solver_start(&solver, &attempt.result, attempt.workspace, workspace_bytes, NO_NOTES);
    while (attempt.result.outcome == OUTCOME_OPEN) {
        pots_solver_step(&solver);
        attempt.method = solver.method != METHOD_NONE ? solver.method : attempt.method;
    }
    return attempt;
}

void fill_table(void *workspace, const result_t *result)
{
    pots_potfuls_start(workspace, result);
    while (!pots_potfuls_fill(workspace)) {
    }
}

void search_generally(uint8_t *workspace, size_t bytes, result_t *result)
{
    general_search_t *const search = (void *)workspace;

    if (pots_general_search_bytes(result) > bytes) {
        return;
    }
    pots_general_search_start(search, bytes, result);
    while (result->outcome == OUTCOME_OPEN) {
        pots_general_search_step(search);
    }
}

void search_sparsely(uint8_t *workspace, size_t bytes, result_t *result)
{
    sparse_search_t *const search = (void *)workspace;

    if (sizeof *search > bytes) {
        return;
    }
    pots_sparse_search_start(search, bytes, result);
    while (result->outcome == OUTCOME_OPEN) {
        pots_sparse_search_step(search);
    }
}

static void deepen(deepening_t *search, size_t bytes, const potfuls_t *table, result_t *result)
{
    if (pots_deepening_bytes(result->puzzle, table != NULL) > bytes) {
        return;
    }
    pots_deepening_start(search, bytes, table, result);
    for (uint32_t work = 0; work < UNO_SECOND && result->outcome == OUTCOME_OPEN;) {
        work += pots_deepening_step(search);
    }
}

void deepen_plainly(uint8_t *workspace, size_t bytes, result_t *result)
{
    deepen((void *)workspace, bytes, NULL, result);
}

void deepen_with_any_bound(uint8_t *workspace, size_t bytes, result_t *result)
{
    static _Alignas(potfuls_t) uint8_t table[MEGA_WORKSPACE];
    const bool has_bound = pots_potfuls_suit(result, sizeof table) && bound_suits(result->puzzle);

    if (has_bound) {
        fill_table(table, result);
    }
    deepen((void *)workspace, bytes, has_bound ? (void *)table : NULL, result);
}

attempt_t attempt_with(const problem_t *problem, size_t workspace_bytes, search_t search)
{
    attempt_t attempt = begin(problem, workspace_bytes);
    result_t *const result = &attempt.result;

    result->puzzle = &attempt.puzzle;
    search(attempt.workspace, workspace_bytes, result);
    if (result->outcome == OUTCOME_OPEN || result->outcome == OUTCOME_PASSED_ON) {
        result->outcome = OUTCOME_REFUSED;
    }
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
    attempt->result.puzzle = &attempt->puzzle; // an attempt is passed by value
    memcpy(levels, problem->start, sizeof levels);
    for (uint64_t index = 0; index < moves; index++) {
        move_t move = NO_MOVE;

        while (move == NO_MOVE) {
            move = pots_solver_next_move(&attempt->result);
        }
        pots_make_move(&attempt->puzzle, move);

        const step_t step = {MOVE_SOURCE(move), MOVE_SINK(move)};
        const bool is_first_known = expected.first_step.from + expected.first_step.to != 0;
        const step_t right = expected.steps != NULL         ? expected.steps[index]
                             : index == 0 && is_first_known ? expected.first_step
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

void attempt_replay(attempt_t *attempt, const problem_t *problem)
{
    attempt_check(attempt, problem,
                  (solution_t){.possible = true, .length = attempt->result.length});
}

bool attempt_check_unless_refused(attempt_t attempt, const problem_t *problem)
{
    if (attempt.result.outcome != OUTCOME_REFUSED) {
        attempt_check(&attempt, problem, oracle_search(problem));
        return true;
    }
    require(!oracle_has_plan_within(problem, attempt.result.moves_ruled_out), problem,
            "a plan was ruled out wrongly");
    attempt_end(&attempt);
    return false;
}

void attempt_end(attempt_t *attempt)
{
    alarm(0);
    free(attempt->workspace);
    attempt->workspace = NULL;
}

size_t workspace_needed(const problem_t *problem, search_t search)
{
    size_t too_few = 0;
    size_t enough = MEGA_WORKSPACE;

    while (enough - too_few > 1) {
        const size_t bytes = (too_few + enough) / 2;
        attempt_t attempt = attempt_with(problem, bytes, search);

        *(attempt.result.outcome == OUTCOME_REFUSED ? &too_few : &enough) = bytes;
        attempt_end(&attempt);
    }
    return enough;
}
