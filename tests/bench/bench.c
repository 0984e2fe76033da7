// `make bench`: speed in simulated cycles. It fails if a figure passes its limit or its guard.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tests/chip/probe.h"
#include "tests/host/solving.h"
#include "tests/support/delays.h"
#include "tests/support/grammar.h"
#include "tests/support/judge.h"
#include "tests/support/session.h"
#include "tests/support/testing.h"

enum {
    SAMPLE_SIZE = 3001,
    SHARE_SAMPLE_SIZE = 200,
    HARD_POTS_FROM = CLASSIC_MAX - 3, // the longest searches are among the largest pots
    HARD_SIZE = 4 * 4 * CLASSIC_MAX,
};

// A limit comes from the hardware or from a promise. These are in cycles.
enum {
    LIBRARY_STEP_LIMIT = 64000,  // 4 ms
    ANY_PUZZLE_LIMIT = 22000000, // a margin below 24 million, which is 3 s of silence at 8 MHz
};

typedef uint64_t (*measure_t)(session_t *session, triple_t query);

typedef struct {
    const char *line;
    uint32_t guard; // in cycles
} guarded_line_t;

static bool has_failed;

// A guard only catches an accident, so it stands about a fifth above the measured figure. Move it
// when a plainer form or a feature is worth the price. One that is half above it fails too.
#define GUARD(what, figure, guard)                                                                 \
    hold(what, (double)(figure), "guard <=", (guard) / 1.5, guard, __LINE__)
#define AT_MOST(what, figure, limit)  hold(what, (double)(figure), "limit <=", 0, limit, __LINE__)
#define AT_LEAST(what, figure, limit) hold(what, (double)(figure), "limit >=", limit, 0, __LINE__)

// A most of 0 is none.
static void hold(const char *what, double figure, const char *kind, double least, double most,
                 int line)
{
    printf("  %-44s %10.*f  %s %.9g\n", what,
           figure < 10     ? 3
           : figure <= 100 ? 1
                           : 0,
           figure, kind, most != 0 ? most : least);
    if (figure < least || (most != 0 && figure > most)) {
        printf("error: that figure is too %s for what is set at %s:%d\n",
               figure < least ? "low" : "high", __FILE__, line);
        has_failed = true;
    }
}

static uint64_t measure_plan(session_t *session, triple_t query)
{
    session_check_query(session, "", query);
    return session->reply_delay;
}

static uint64_t measure_count(session_t *session, triple_t query)
{
    session_check_query(session, "count ", query);
    return session->reply_delay;
}

// The median of a seeded sample, and the worst of the hardest queries.
static spread_t measure_classic(session_t *session, measure_t measure)
{
    static delay_t sample[SAMPLE_SIZE];
    static delay_t hard[HARD_SIZE];
    size_t hard_count = 0;

    random_seed(11);
    for (size_t i = 0; i < SAMPLE_SIZE; i++) {
        const triple_t query = random_classic_query();

        sample[i] = (delay_t){query, measure(session, query)};
    }
    for (triple_t query = {0}; next_classic_query(&query);) {
        if (query.a >= HARD_POTS_FROM && query.b >= HARD_POTS_FROM) {
            hard[hard_count++] = (delay_t){query, measure(session, query)};
        }
    }
    return (spread_t){delays_spread(sample, SAMPLE_SIZE).median,
                      delays_spread(hard, hard_count).worst};
}

// Neighbouring Fibonacci numbers take Euclid's algorithm longest.
static delay_t measure_large(session_t *session)
{
    static delay_t delays[SAMPLE_SIZE];

    random_seed(12);
    for (size_t i = 0; i < SAMPLE_SIZE; i++) {
        triple_t query = random_query(1000000000);

        if (i % 3 != 0) {
            query.a = i % 3 == 1 ? 701408733 : 433494437;
            query.b = i % 3 == 1 ? 433494437 : 701408733;
        }
        delays[i] = (delay_t){query, measure_count(session, query)};
    }
    return delays_spread(delays, SAMPLE_SIZE).worst;
}

// Every kind of goal, on the pots that take Euclid's algorithm longest.
static problem_t hard_for_arithmetic(void)
{
    problem_t problem = problem_of((triple_t){701408733, 433494437, random_between(1, 433494437)});

    problem.wanted = (wanted_t)random_between(0, GOAL_KINDS - 1);
    problem.goal[1] = random_between(0, 1) ? WILDCARD : problem.size[1];
    return problem;
}

static const char *naming(const char *what, triple_t query)
{
    return formatted("%s: %u %u %u", what, query.a, query.b, query.c);
}

static void report_any_goal(session_t *session)
{
    problem_t worst = {0};
    uint64_t worst_cycles = 0;

    random_seed(17);
    for (int i = 0; i < SAMPLE_SIZE; i++) {
        const problem_t problem = hard_for_arithmetic();

        session_check(session, formatted("count %s", problem_line(&problem)));
        if (session->reply_delay > worst_cycles) {
            worst = problem;
            worst_cycles = session->reply_delay;
        }
    }
    GUARD(problem_line(&worst), worst_cycles, 46000);
}

static void report_delays(void)
{
    session_t *session = session_open("uno");
    const spread_t classic = measure_classic(session, measure_plan);
    const delay_t large = measure_large(session);

    puts("Uno: cycles from the line's end to the reply's first byte");
    printf("  %-44s %10" PRIu64 "\n", "classic median", classic.median);
    GUARD(naming("classic worst", classic.worst.query), classic.worst.cycles, 46000);
    GUARD(naming("worst", large.query), large.cycles, 41000);
    report_any_goal(session);
    session_close(session);
}

static double percent_asleep(session_t *session, uint64_t ms)
{
    const chip_t *chip = session->chip;
    const uint64_t start = chip_cycle(chip);
    const uint64_t slept = chip->cycles_asleep;

    session_run_ms(session, ms);
    return 100.0 * (double)(chip->cycles_asleep - slept) / (double)(chip_cycle(chip) - start);
}

static void report_streaming(const char *what, const char *line)
{
    const uint64_t ms = 10000;
    session_t *session = session_open("uno");

    session_send(session, line);
    session_run_until(session, "\n");
    session_run_until(session, "\n");
    session_clear(session);

    const double asleep = percent_asleep(session, ms);
    const double ratio = (double)chip_cycles_in_ms(session->chip, ms) /
                         (double)(session->length * uart_cycles_per_byte(&session->chip->uart));

    AT_MOST(formatted("%s (%.1f%% asleep)", what, asleep), ratio, 1.01);
    session_close(session);
}

static void report_rest(void)
{
    session_t *session = session_open("uno");

    session_run_until_quiet(session);

    const double asleep = percent_asleep(session, 60000);

    AT_LEAST("percent asleep with nothing typed", asleep, 99);
    session_close(session);
}

// A Mega whose firmware has the named baseline in place of one of its searches.
static session_t *open_baseline(const char *name)
{
    return session_open_image("mega", formatted(BUILD_FOLDER "/bench/%s.elf", name));
}

static void report_two_pot_baselines(void)
{
    static const char *const solvers[] = {"pots", "textbook", "counting"};
    spread_t ours = {0};

    puts("Mega: cycles for a count in the classic range, and their ratio to Pots's");
    printf("  %-12s %17s %17s\n", "", "median", "worst");
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        session_t *session = i == 0 ? session_open("mega") : open_baseline(solvers[i]);
        const spread_t spread = measure_classic(session, measure_count);

        ours = i == 0 ? spread : ours;
        printf("  %-12s %9" PRIu64 " %6.2fx %9" PRIu64 " %6.2fx\n", solvers[i], spread.median,
               (double)spread.median / (double)ours.median, spread.worst.cycles,
               (double)spread.worst.cycles / (double)ours.worst.cycles);
        session_close(session);
    }
}

// The same puzzle in half litres is too large for the search.
static void report_arithmetic_beside_search(void)
{
    session_t *session = session_open("mega");

    printf("  arithmetic, count 200 198 100: %" PRIu64 "; search, count 100 99 50: ",
           measure_count(session, (triple_t){200, 198, 100}));
    printf("%" PRIu64 "\n", measure_count(session, (triple_t){100, 99, 50}));
    session_close(session);
}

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
        {"count 24 13 11 5 to 8 8 8 0 pour only", 345000},
        {"count 14 5 5 to 3 1 0", 365000},
        // The slowest known on an Uno: many moves from each node, and so few nodes waiting at a
        // time that nearly all of the workspace goes to links.
        {"count 4 11 4 4 from 2 4 4 0 to 2 11 2 2", 5500000},
    };
    session_t *uno = session_open("uno");

    puts("The general search: cycles on the Uno, and beside a textbook's on the Mega");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *line = cases[i].line;
        problem_t problem;

        grammar_read(line, &problem);
        session_check(uno, line);
        GUARD(line, uno->reply_delay, cases[i].guard);
        printf("    in %u bytes; Mega %s", workspace_needed(&problem),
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
        {"count 14 163 25 to 99", 103000},
        {"count 97 89 83 to 50", 120000},
        {"count 101 19 19 to 85", 132000},
        {"count 100 99 98 to 50", 168000},
        // These take the most rounds, and have the longest last pass.
        {"count 100 100 100 99 to 50", 282000},
        {"count 255 255 255 254 to 127", 1090000},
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
    GUARD("97 89 83 to all, until its end", chip_cycles_since_input(uno->chip), 1950000);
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

// Sizes from 2 with no common divisor. In the goal, x is partly full, and its entries come in any
// rotation. No goal stands for a total.
static problem_t random_of_shape(int pots, uint32_t size_max, const char *goal)
{
    problem_t problem = {.pots = pots, .wanted = goal != NULL ? IN_EACH_POT : IN_TOTAL};
    const int rotation = (int)random_between(0, (uint32_t)pots - 1);
    uint32_t capacity = 0;

    for (uint32_t divisor = 0; divisor != 1;) {
        divisor = capacity = 0;
        for (int i = 0; i < pots; i++) {
            problem.size[i] = random_between(2, size_max);
            divisor = oracle_gcd(divisor, (uint32_t)problem.size[i]);
            capacity += (uint32_t)problem.size[i];
        }
    }
    problem.goal[0] = random_between(1, capacity - 1);
    for (int i = 0; i < pots && goal != NULL; i++) {
        const char entry = goal[(i + rotation) % pots];
        const int64_t partly_full = random_between(1, (uint32_t)problem.size[i] - 1);

        problem.goal[i] = entry == 'x' ? partly_full : entry == '0' ? 0 : WILDCARD;
    }
    return problem;
}

// Many of these have too many states for the oracle, so the plans are only replayed. The tests
// check such answers on smaller ones.
static void report_shares(session_t *uno)
{
    static const struct {
        int pots;
        uint32_t size_max;
        const char *goal;
        uint32_t percent_min;
    } rows[] = {{3, 45, "xx0", 85}, {3, 100, "xx0", 60}, {3, 255, "xx0", 35}, {3, 255, "x00", 93},
                {3, 255, NULL, 93}, {4, 20, "xxx0", 80}, {4, 100, "xx__", 85}};
    static delay_t delays[COUNT_OF(rows) * SHARE_SAMPLE_SIZE];
    size_t answers = 0;
    uint64_t slowest = 0;

    random_seed(24);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const size_t before = answers;

        for (int round = 0; round < SHARE_SAMPLE_SIZE; round++) {
            const problem_t problem = random_of_shape(rows[i].pots, rows[i].size_max, rows[i].goal);
            const char *reply = session_ask(uno, problem_line(&problem));

            slowest = uno->reply_delay > slowest ? uno->reply_delay : slowest;
            if (!starts_with(reply, "error")) {
                judge_by_replay(problem_line(&problem), reply);
                delays[answers++].cycles = uno->reply_delay;
            }
        }
        AT_LEAST(formatted("percent answered: %d pots up to %u, to %s", rows[i].pots,
                           rows[i].size_max, rows[i].goal != NULL ? rows[i].goal : "total"),
                 100.0 * (double)(answers - before) / SHARE_SAMPLE_SIZE, rows[i].percent_min);
    }
    printf("  %-44s %10" PRIu64 "\n", "the median answer", delays_spread(delays, answers).median);
    AT_MOST("the slowest, with refusals", slowest, ANY_PUZZLE_LIMIT);
}

static void report_deepening(void)
{
    // The slowest known: the general search works long before it runs out of room.
    static const char slowest_line[] = "count 23 3 3 3 from 23 3 3 1 to 4 2 2 3";
    session_t *uno = session_open("uno");

    puts("Iterative deepening on the Uno: cycles, and seeded puzzles with a tap");
    session_check(uno, "count 15 9 19 to 2 0 11");
    GUARD("count 15 9 19 to 2 0 11", uno->reply_delay, 4100000);
    judge_refusal(slowest_line, session_ask(uno, slowest_line));
    AT_MOST(slowest_line, uno->reply_delay, ANY_PUZZLE_LIMIT);
    report_shares(uno);
    session_close(uno);
}

static void report_library(void)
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
    };
    static const struct {
        const char *name;
        uint32_t cycles_guard, stack_guard;
    } calls[CALLS] = {
        [CALL_START] = {"pots_start", 14000, 100},
        [CALL_STEP] = {"pots_step", 47000, 148},
        [CALL_NEXT_MOVE] = {"pots_next_move", 106000, 122},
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

int main(void)
{
    report_delays();
    puts("Uno: a reply's time over that of its bytes on the wire, and sleep");
    report_streaming("a long plan", "1 1000000000 500000000\r");
    report_streaming("a long table", "show 999999999 1000000000 500000000\r");
    report_rest();
    report_two_pot_baselines();
    report_arithmetic_beside_search();
    report_general_search();
    report_potfuls();
    report_seeded_potfuls(3, 785000, 2.1);
    report_seeded_potfuls(4, 465000, 4.3);
    report_deepening();
    report_library();
    return has_failed;
}
