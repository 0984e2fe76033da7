// What `pots --check` makes of an answer, with the oracle in the board's place.
#ifndef VERDICTS_H
#define VERDICTS_H

#include "sim/check/replay.h"
#include "tests/support/problem.h"

verdict_t verdict_on(const problem_t *problem, const char *answer, bool only_states);
verdict_kind_t mark_for(const problem_t *problem, verdict_t verdict);

#endif
