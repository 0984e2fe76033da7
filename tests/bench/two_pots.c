// Two empty pots with a tap, in simulated cycles.
#include <inttypes.h>
#include <stdio.h>

#include "bench.h"
#include "tests/support/delays.h"
#include "tests/support/problem.h"
#include "tests/support/testing.h"

enum {
    HARD_POTS_FROM = CLASSIC_MAX - 3, // the longest searches are among the largest pots
    HARD_SIZE = 4 * 4 * CLASSIC_MAX,
};

typedef uint64_t (*measure_t)(session_t *session, triple_t query);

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

void report_two_pots(void)
{
    report_delays();
    report_two_pot_baselines();
    report_arithmetic_beside_search();
}
