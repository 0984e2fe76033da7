// Tables of `all` from the firmware on this computer, beside one plain search of every state. The
// times are the processor's, and a table's includes starting its process and printing its rows.
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#include "baselines/dense_search.h"
#include "bench.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

enum {
    RUNS = 3, // of which the quickest counts, as the machine may be busy
    // Three searches of our own, which saves memory at the price of up to twice the dense one's
    // time, and some room for noise.
    RATIO_MAX = 9,
};

// A search of a few thousand states is over before a process has started.
#define SECONDS_TO_START 0.003

static const char *const tables[] = {
    "101 100 99 to 50 all 0",          "300 299 293 to 150 all 0",
    "1000 997 991 to total all",       "3 5 10000 to all",
    "5000 3001 1999 to all pour only", "50000 30011 19989 to all pour only",
    "3000 2999 from 1 0 to all",       "300 299 293 from 300 200 100 to all no tap",
    "100 99 97 96 to total all",
};

static double seconds_of_children(void)
{
    struct rusage usage;

    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double time_table(const char *line)
{
    const double start = seconds_of_children();
    // NOLINTNEXTLINE(cert-env33-c): the command is our own
    FILE *reply = popen(formatted("echo %s | " BUILD_FOLDER "/pc/pots-pc", line), "r");
    char row[100];
    bool has_closing_line = false;

    assert_non_null(reply);
    while (fgets(row, sizeof row, reply) != NULL) {
        has_closing_line |= starts_with(row, "hardest: ");
    }
    assert_true(pclose(reply) == 0 && has_closing_line);
    return seconds_of_children() - start;
}

static double time_dense_search(const char *line)
{
    problem_t problem;

    assert_int_equal(grammar_read(line, &problem), MEANS_ALL);

    const clock_t start = clock();

    dense_search(&problem, false);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static double quickest(double (*measure)(const char *line), const char *line)
{
    double least = measure(line);

    for (int run = 1; run < RUNS; run++) {
        const double seconds = measure(line);

        least = LESSER(least, seconds);
    }
    return least;
}

void report_tables(void)
{
    puts("Tables on this computer, over one dense search of every state and 3 ms");
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        const double own = quickest(time_table, tables[i]);
        const double dense = quickest(time_dense_search, tables[i]);

        AT_MOST(tables[i], own / (dense + SECONDS_TO_START), RATIO_MAX);
        printf("    the table takes %.3f s, and the search %.3f s\n", own, dense);
    }
}
