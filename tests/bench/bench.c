// `make bench`: speed in simulated cycles. It fails if a figure is over its budget.
#include <inttypes.h>
#include <stdio.h>

#include "tests/support/delays.h"
#include "tests/support/session.h"
#include "tests/support/testing.h"

enum {
    SAMPLE_SIZE = 3001,
    HARD_POTS_FROM = CLASSIC_MAX - 3, // the longest searches are among the largest pots
    HARD_SIZE = 4 * 4 * CLASSIC_MAX,
    CLASSIC_BUDGET = 60000,
    LARGE_BUDGET = 110000,
};

typedef uint64_t (*measure_t)(session_t *session, triple_t query);

static bool within_budget = true;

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

static uint64_t measure_solver(session_t *session, triple_t query)
{
    chip_t *chip = session->chip;

    session_send_byte(session, (uint16_t)query.a);
    session_send_byte(session, (uint16_t)query.b);
    session_send_byte(session, (uint16_t)query.c);
    if (chip_run(chip, chip_cycle_after(chip, 100)) != (int)oracle_search(query).length) {
        fail_with("a wrong length for %u %u %u", query.a, query.b, query.c);
    }
    return chip_cycles_since_input(chip);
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

static void report_worst(const char *what, delay_t worst, uint64_t budget)
{
    printf("  %-24s %7" PRIu64 "  budget %6" PRIu64 "  (%u %u %u)\n", what, worst.cycles, budget,
           worst.query.a, worst.query.b, worst.query.c);
    within_budget &= worst.cycles <= budget;
}

static void report_delays(void)
{
    session_t *session = session_open("uno");
    const spread_t classic = measure_classic(session, measure_plan);

    puts("Uno: cycles from the line's end to the reply's first byte");
    printf("  %-24s %7" PRIu64 "\n", "classic range, median", classic.median);
    report_worst("classic range, worst", classic.worst, CLASSIC_BUDGET);
    report_worst("larger pots, worst", measure_large(session), LARGE_BUDGET);
    session_close(session);
}

static double percent_asleep(session_t *session, uint64_t ms)
{
    const chip_t *chip = session->chip;
    const uint64_t start = chip->avr->cycle;
    const uint64_t slept = chip->cycles_asleep;

    session_run_ms(session, ms);
    return 100.0 * (double)(chip->cycles_asleep - slept) / (double)(chip->avr->cycle - start);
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

    printf("  %-24s %.3f x its bytes' time, budget 1.01; %.1f%% asleep\n", what, ratio, asleep);
    within_budget &= ratio <= 1.01;
    session_close(session);
}

static void report_rest(void)
{
    session_t *session = session_open("uno");

    session_run_until_quiet(session);

    const double asleep = percent_asleep(session, 60000);

    printf("  %-24s %.2f%% asleep, budget 99%%\n", "nothing typed", asleep);
    within_budget &= asleep >= 99;
    session_close(session);
}

static void report_solvers(void)
{
    static const char *const solvers[] = {"search", "textbook", "counting"};
    spread_t ours = {0};

    puts("Mega: cycles of the solver alone, and their ratio to the search's");
    printf("  %-12s %17s %17s\n", "", "median", "worst");
    for (size_t i = 0; i < COUNT_OF(solvers); i++) {
        session_t *session =
            session_power_on("mega", formatted(BUILD_FOLDER "/bench/%s.elf", solvers[i]));
        const spread_t spread = measure_classic(session, measure_solver);

        ours = i == 0 ? spread : ours;
        printf("  %-12s %9" PRIu64 " %6.2fx %9" PRIu64 " %6.2fx\n", solvers[i], spread.median,
               (double)spread.median / (double)ours.median, spread.worst.cycles,
               (double)spread.worst.cycles / (double)ours.worst.cycles);
        session_close(session);
    }
}

int main(void)
{
    report_delays();
    puts("Uno: the wire, and sleep");
    report_streaming("a long plan", "1 1000000000 500000000\r");
    report_streaming("a long table", "show 999999999 1000000000 500000000\r");
    report_rest();
    report_solvers();
    if (!within_budget) {
        puts("error: a figure is over its budget");
    }
    return !within_budget;
}
