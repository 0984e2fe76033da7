// `make test-exhaustive`: every classic query through the simulated UART of the Uno's image.
#include <inttypes.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "tests/support/delays.h"
#include "tests/support/session.h"
#include "tests/support/testing.h"

// In memory that the workers share.
typedef struct {
    atomic_uint passed;
    delay_t delays[CLASSIC_QUERIES];
} results_t;

// Takes every workers-th query, on one board that is never reset.
static noreturn void work(results_t *results, uint32_t worker, uint32_t workers)
{
    session_t *session = session_open("uno");
    size_t index = 0;

    for (triple_t query = {0}; next_classic_query(&query); index++) {
        if (index % workers == worker) {
            session_check_query(session, "", query);
            results->delays[index] = (delay_t){query, session->reply_delay};
            results->passed++;
        }
    }
    _exit(session->chip->starts != 1);
}

// Returns how many workers failed.
static uint32_t watch(const results_t *results, uint32_t workers)
{
    const bool on_terminal = isatty(STDERR_FILENO);
    uint32_t failed = 0;

    for (uint32_t seconds = 0; workers != 0; seconds++) {
        int status = 0;

        sleep(1);
        for (; workers != 0 && waitpid(-1, &status, WNOHANG) > 0; workers--) {
            failed += status != 0;
        }
        if (on_terminal || seconds % 30 == 0 || workers == 0) {
            (void)fprintf(stderr, "%u of %d queries%c", results->passed, CLASSIC_QUERIES,
                          on_terminal && workers != 0 ? '\r' : '\n');
        }
    }
    return failed;
}

int main(void)
{
    const time_t start = time(NULL);
    results_t *results =
        mmap(NULL, sizeof *results, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    cpu_set_t cores;

    if (results == MAP_FAILED || sched_getaffinity(0, sizeof cores, &cores) != 0) {
        fail_with("cannot set the workers up");
    }

    const uint32_t workers = (uint32_t)CPU_COUNT(&cores);

    for (uint32_t worker = 0; worker < workers; worker++) {
        const pid_t child = fork();

        if (child < 0) {
            fail_with("cannot start a worker");
        }
        if (child == 0) {
            work(results, worker, workers);
        }
    }

    const uint32_t failed = watch(results, workers);
    const spread_t spread = delays_spread(results->delays, CLASSIC_QUERIES);

    printf("%.0f s on %u cores\n", difftime(time(NULL), start), workers);
    if (failed == 0) {
        printf("cycles to the reply: median %" PRIu64 ", worst %" PRIu64 " (%u %u %u)\n",
               spread.median, spread.worst.cycles, spread.worst.query.a, spread.worst.query.b,
               spread.worst.query.c);
    }
    printf("%u passed, %u failed\n", results->passed, failed);
    return failed != 0 || results->passed != CLASSIC_QUERIES;
}
