// The most that a call of the library takes on an Uno.
#include <stdio.h>

#include "bench.h"
#include "tests/chip/probe.h"
#include "tests/support/problem.h"
#include "tests/support/testing.h"

enum {
    LIBRARY_STEP_LIMIT = 64000, // cycles, which are 4 ms
};

void report_library(void)
{
    // Each method with its longest steps and moves.
    static const char *const lines[] = {
        "100 99 50",
        "701408733 433494437 to 267914296 433494437",
        "255 254 254 254 to 127",
        "255 254 253 251 from 1 2 3 4 to 120",
        "9 9 9 8 from 1 2 3 4 to 8 8 8 0",
        "255 254 from 0 1 to 128 0",
        "97 89 83 79 from 1 2 3 4 to 50 40 30 _",
        "97 89 83 79 from 1 2 3 4 to total 200",
        "1000000000 999999999 999999998 999999997 from 1 2 3 4 to 500000000",
        "181 179 173 167 163 157 from 1 2 3 4 5 6 to 120",
        "171 170 170 170 170 169 from 1 1 1 1 1 1 to 85",
        "120 118 116 114 112 110 from 1 2 3 4 5 6 to total 301",
        "60 58 56 54 52 50 from 1 2 3 4 0 0 to 9 8 7 _ _ _",
        "99999989 99999971 99999959 99999941 99999931 99999847 to 500 no tap",
    };
    static const struct {
        const char *name;
        uint32_t cycles_guard, stack_guard;
    } calls[CALLS] = {
        [CALL_START] = {"pots_start", 15500, 140},
        [CALL_STEP] = {"pots_step", 47000, 170},
        [CALL_NEXT_MOVE] = {"pots_next_move", 2050000, 170},
    };
    session_t *session = probe_open();

    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_false(starts_with(session_ask(session, lines[i]), "error"));
    }
    random_seed(32);
    for (int round = 0; round < 300; round++) {
        const problem_t problem = random_problem_of_one_amount(4, 255);

        session_ask(session, problem_line(&problem));
    }
    puts("The library on an Uno: the most that a call took");
    for (call_t call = CALL_START; call < CALLS; call++) {
        GUARD(formatted("%s, cycles", calls[call].name), probe_cost(call).cycles,
              calls[call].cycles_guard);
        GUARD("  bytes of stack", probe_cost(call).stack_bytes, calls[call].stack_guard);
    }
    AT_MOST("the longest step", probe_cost(CALL_STEP).cycles, LIBRARY_STEP_LIMIT);
    session_close(session);
}
