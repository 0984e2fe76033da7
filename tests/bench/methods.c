// The wider solvers one by one, in simulated cycles.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "bench.h"
#include "tests/host/solving.h"
#include "tests/support/grammar.h"
#include "tests/support/judge.h"
#include "tests/support/testing.h"

// The result lasts until the next call.
static const char *cycles_on(session_t *session, const char *line)
{
    const char *reply = session_ask(session, line);
    const char *cycles = "no room";

    if (strstr(reply, "memory") == NULL) {
        judge_reply(line, reply);
        cycles = formatted("%" PRIu64, session->reply_delay);
    }
    session_close(session);
    return cycles;
}

static void report_general_search(void)
{
    static const guarded_line_t cases[] = {
        {"count 24 13 11 5 to 8 8 8 0 pour only", 390000},
        {"count 19 13 7 from 19 13 0 to 1 1 0 no tap", 760000},
    };
    session_t *uno = session_open("uno");

    puts("The general search: cycles on the Uno, and beside a textbook's on the Mega");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *line = cases[i].line;
        const problem_t problem = grammar_problem(line);

        session_check(uno, line);
        GUARD(line, uno->reply_delay, cases[i].guard);
        printf("    in %zu bytes; Mega %s", workspace_needed(&problem, search_generally),
               cycles_on(session_open("mega"), line));
        printf(", textbook %s\n", cycles_on(open_baseline("textbook_general"), line));
    }
    session_close(uno);
}

// How long the last reply took from its first byte, over the time of its bytes on the wire.
static double time_over_wire(const session_t *session, const char *reply)
{
    const uint64_t cycles = chip_cycles_since_input(session->chip) - session->reply_delay;

    return (double)cycles /
           (double)((strlen(reply) + 1) * uart_cycles_per_byte(&session->chip->uart));
}

static void report_potfuls(void)
{
    static const guarded_line_t cases[] = {
        {"count 14 163 25 to 99", 59000},
        {"count 97 89 83 to 50", 60000},
        {"count 101 19 19 to 85", 85000},
        {"count 100 99 98 to 50", 91000},
        // These take the most rounds, and have the longest last pass.
        {"count 100 100 100 99 to 50", 155000},
        {"count 255 255 255 254 to 127", 595000},
    };
    session_t *uno = session_open("uno");

    puts("The table of potfuls: cycles on the Uno, and beside the general search's on the Mega");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(starts_with(session_ask(uno, cases[i].line), "error"));
        GUARD(cases[i].line, uno->reply_delay, cases[i].guard);
        printf("    general search: %s\n",
               cycles_on(open_baseline("without_extras"), cases[i].line));
    }
    session_check(uno, "97 89 83 to all");
    GUARD("97 89 83 to all, until its end", chip_cycles_since_input(uno->chip), 1750000);
    GUARD("100 99 98 to 50, over its bytes' time",
          time_over_wire(uno, session_ask(uno, "100 99 98 to 50")), 1.35);
    GUARD("255 254 254 254 to 127, the same",
          time_over_wire(uno, session_ask(uno, "255 254 254 254 to 127")), 1.5);
    session_close(uno);
}

// Most of these have too many states for the oracle. The tests check such answers on smaller ones.
static void report_seeded_potfuls(int pots, uint32_t guard, double wire_guard)
{
    session_t *uno = session_open("uno");
    uint64_t slowest = 0;
    double slowest_on_wire = 0;

    random_seed(28);
    for (int round = 0; round < SAMPLE_SIZE; round++) {
        const problem_t problem = random_problem_of_one_amount(pots, 255);
        const char *reply = session_ask(uno, problem_line(&problem));
        const double on_wire = time_over_wire(uno, reply);

        assert_false(starts_with(reply, "error"));
        slowest = uno->reply_delay > slowest ? uno->reply_delay : slowest;
        slowest_on_wire = on_wire > slowest_on_wire ? on_wire : slowest_on_wire;
    }
    printf("  %d seeded pots up to 255, any start: all %d answered\n", pots, SAMPLE_SIZE);
    GUARD("  the slowest", slowest, guard);
    GUARD("  the slowest plan, over its bytes' time", slowest_on_wire, wire_guard);
    session_close(uno);
}

static void report_deepening_and_sparse_search(void)
{
    static const guarded_line_t cases[] = {
        {"count 14 5 5 to 3 1 0", 1400000},
        {"count 15 9 19 to 2 0 11", 2100000},
        {"count 195 48 355 to 325 pour only", 670000},
        {"count 11 9 8 4 3 from 1 7 1 2 3 to 1 4 6 0 3 pour only", 480000},
    };
    session_t *uno = session_open("uno");

    puts("Deepening with the bound, and the sparse search: cycles on the Uno");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        session_check(uno, cases[i].line);
        GUARD(cases[i].line, uno->reply_delay, cases[i].guard);
    }
    session_close(uno);
}

#define MEGA_LIMIT 44000000 // cycles: 48 million are 3 s of silence

// In each, several methods work long before the last answers or gives up.
static void report_slowest(void)
{
    static const struct {
        const char *board;
        const char *line;
        uint32_t limit;
    } cases[] = {
        {"uno", "count 2107 196 98 98 from 931 0 98 0 to 2107 0 49 49", ANY_PUZZLE_LIMIT},
        {"uno", "count 43 2 4 2 from 31 2 0 0 to 43 1 0 1", ANY_PUZZLE_LIMIT},
        {"uno", "count 4 43 2 2 from 4 16 2 2 to 4 0 1 1", ANY_PUZZLE_LIMIT},
        {"uno", "count 2 2 2 19 2 from 2 2 1 17 0 to 1 1 1 0 1", ANY_PUZZLE_LIMIT},
        {"uno", "count 4 35 2 2 from 4 23 0 2 to _ 0 1 1", ANY_PUZZLE_LIMIT},
        {"uno", "count 41 2 2 2 2 from 41 0 2 2 1 to 33 1 _ 1 1 no tap", ANY_PUZZLE_LIMIT},
        {"uno", "count 192 164 208 170 234 101 from 38 9 98 104 41 14 to total 1049",
         ANY_PUZZLE_LIMIT},
        {"mega", "count 25 2 2 2 2 2 from 4 2 0 1 0 1 to _ 1 1 1 1 1", MEGA_LIMIT},
        {"mega", "count 21 2 2 2 2 2 from 4 1 2 2 0 1 to _ 1 1 1 1 1", MEGA_LIMIT},
        {"mega", "count 2 2 2 2 19 2 from 2 1 2 2 15 2 to 1 0 1 1 0 1", MEGA_LIMIT},
        {"mega", "count 5 3 5 144 from 5 0 5 116 to _ 1 _ 27 no tap", MEGA_LIMIT},
        {"mega", "count 3 3 3 3 7303 from 0 0 0 0 15 to 1 2 0 2 6222", MEGA_LIMIT},
    };

    puts("The slowest queries known, on the Uno and then on the Mega");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        session_t *session = session_open(cases[i].board);

        session_ask(session, cases[i].line);
        AT_MOST(cases[i].line, session->reply_delay, cases[i].limit);
        session_close(session);
    }
}

void report_methods(void)
{
    report_general_search();
    report_potfuls();
    report_seeded_potfuls(3, 445000, 2.35);
    report_seeded_potfuls(4, 238000, 4.3);
    report_deepening_and_sparse_search();
    report_slowest();
}
