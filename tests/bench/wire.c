// How full a long reply keeps the wire, and how much the CPU sleeps.
#include <stdio.h>

#include "bench.h"
#include "tests/support/testing.h"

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

void report_wire(void)
{
    puts("Uno: a reply's time over that of its bytes on the wire, and sleep");
    report_streaming("a long plan", "1 1000000000 500000000\r");
    report_streaming("a long table", "show 999999999 1000000000 500000000\r");
    report_rest();
}
