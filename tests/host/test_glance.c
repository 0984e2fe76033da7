// The proofs that need no search.
#include "solving.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

static attempt_t attempt_line(const char *line)
{
    const problem_t problem = grammar_problem(line);
    attempt_t attempt = attempt_to_solve(&problem, MEGA_WORKSPACE);

    attempt_end(&attempt);
    return attempt;
}

#define HUGE_POTS "1000000000 999999999 999999998 7 "

TEST(a_glance_settles_pots_of_any_size)
{
    static const struct {
        const char *line;
        reason_t reason;
    } cases[] = {
        {"999999999 600 3 to 1000000000", REASON_DOES_NOT_FIT},
        {"999999 600 7 to total 1000607", REASON_DOES_NOT_FIT},
        {HUGE_POTS "to _ _ _ 8", REASON_DOES_NOT_FIT},
        {HUGE_POTS "999999995 1 to 1000000000 1000000000 1000000000 1000000000 1000000000 0 no tap",
         REASON_DOES_NOT_FIT},
        {"999999999 600 3 to 4", REASON_NOT_A_MULTIPLE},
        {"999999996 600 12 from 6 0 0 to total 9", REASON_NOT_A_MULTIPLE},
        {"999999999 600 3 to 0 _ 2", REASON_NOT_A_MULTIPLE},
        {HUGE_POTS "to 1 2 3 4", REASON_NONE_EMPTY_OR_FULL},
        {HUGE_POTS "from 1 1 1 1 to 5 no tap", REASON_TOO_LITTLE_WATER},
        {HUGE_POTS "to 1000000000 999999999 999999998 _ no tap", REASON_TOO_LITTLE_WATER},
        {HUGE_POTS "to total 999999999 pour only", REASON_TOO_MUCH_WATER},
        {HUGE_POTS "to 999999992 0 0 _ pour only", REASON_TOO_MUCH_WATER},
        {"1000 999 7 from 1000 15 7 to 14 pour only", REASON_TOO_MUCH_WATER},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const attempt_t attempt = attempt_line(cases[i].line);

        assert_int_equal(attempt.method, METHOD_GLANCE);
        assert_int_equal(attempt.result.outcome, OUTCOME_IMPOSSIBLE);
        assert_int_equal(attempt.result.reason, cases[i].reason);
    }
    assert_int_equal(attempt_line(HUGE_POTS "from 1 2 3 4 to 1 2 3 4").result.outcome,
                     OUTCOME_SOLVED);
}
