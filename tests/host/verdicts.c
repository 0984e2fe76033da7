#include "verdicts.h"

#include <locale.h>
#include <string.h>

#include "solving.h"
#include "tests/support/testing.h"

verdict_t verdict_on(const problem_t *problem, const char *answer, bool only_states)
{
    const puzzle_t puzzle = puzzle_of(problem);
    FILE *file = fmemopen(NULL, strlen(answer) + 1, "w+");

    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    assert_true(fputs(answer, file) >= 0);
    rewind(file);

    const verdict_t verdict = replay_answer(&puzzle, file, only_states);

    assert_int_equal(fclose(file), 0);
    return verdict;
}

verdict_kind_t mark_for(const problem_t *problem, verdict_t verdict)
{
    if (verdict.kind == VERDICT_NO_FAULT) {
        const solution_t solution = oracle_search(problem);

        if (verdict.length != (solution.possible ? solution.length : IMPOSSIBLE)) {
            verdict.kind = VERDICT_WRONG;
        }
    }
    return verdict_to_report(&verdict);
}
