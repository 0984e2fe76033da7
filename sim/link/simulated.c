#include "simulated.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "sim/board/pace.h"
#include "sim/exit.h"

static_assert((int)LINK_QUIET == (int)CHIP_QUIET, "a chip's result serves as a link's");

static chip_t *linked;

int exit_if_chip_failed(const chip_t *chip, int result)
{
    if (result == CHIP_FAILED) {
        die(EXIT_BOARD_FAILED, "the firmware failed: %s. Check the image and --board.",
            chip_failure(chip));
    }
    return result;
}

static bool send_byte(uint8_t byte)
{
    return chip_send(linked, byte);
}

static int receive(uint32_t timeout_ms)
{
    return exit_if_chip_failed(linked, chip_run(linked, chip_cycle_after(linked, timeout_ms)));
}

static int receive_due(void)
{
    static pace_t pace;

    return exit_if_chip_failed(linked, pace_run(&pace, linked));
}

static uint64_t now_ms(void)
{
    return chip_cycle(linked) / chip_cycles_in_ms(linked, 1);
}

static void report_cycles(void)
{
    (void)fprintf(stderr, "stats: %" PRIu64 " cycles until the reply\n",
                  chip_cycles_since_input(linked));
}

static void report_stack(void)
{
    (void)fprintf(stderr, "stats: peak stack %" PRIu32 " bytes\n", chip_peak_stack(linked));
}

link_t *simulated_link_open(chip_t *chip, bool stats)
{
    static const char check_file[] =
        "check that the file is the Pots firmware, built for this --board";
    static link_t link = {
        .send = send_byte,
        .receive = receive,
        .receive_due = receive_due,
        .now_ms = now_ms,
        .banner_wait_ms = 1000, // the banner itself, at the lowest baud rate
        .what_to_check = check_file,
        .how_to_get_pots = "give --firmware the Pots firmware, or run your own with --sketch",
        .why_replies_fail = check_file,
    };

    linked = chip;
    if (stats) {
        link.on_reply_start = report_cycles;
        (void)atexit(report_stack);
    }
    return &link;
}
