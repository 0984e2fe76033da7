#include "link_sim.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "leave.h"
#include "pace.h"

static_assert((int)LINK_QUIET == (int)CHIP_QUIET, "a chip's result serves as a link's");

static chip_t *linked;

int leave_if_failed(const chip_t *chip, int result)
{
    if (result == CHIP_FAILED) {
        leave(EXIT_BOARD_FAILED, "the firmware failed: %s. Check the image and --board.",
              chip->failure);
    }
    return result;
}

static bool send_byte(uint8_t byte)
{
    return uart_send(&linked->uart, byte);
}

static int receive(uint32_t timeout_ms)
{
    return leave_if_failed(linked, chip_run(linked, chip_cycle_after(linked, timeout_ms)));
}

static int receive_due(void)
{
    static pace_t pace;

    return leave_if_failed(linked, pace_run(&pace, linked));
}

static uint64_t now_ms(void)
{
    return linked->avr->cycle / chip_cycles_in_ms(linked, 1);
}

static void report_cycles(void)
{
    (void)fprintf(stderr, "stats: %" PRIu64 " cycles until the reply\n",
                  uart_cycles_since_input(&linked->uart));
}

static void report_stack(void)
{
    (void)fprintf(stderr, "stats: peak stack %" PRIu32 " bytes\n", chip_peak_stack(linked));
}

link_t *link_sim_open(chip_t *chip, bool stats)
{
    static link_t link = {
        .send = send_byte,
        .receive = receive,
        .receive_due = receive_due,
        .now_ms = now_ms,
        .banner_wait_ms = 1000, // the banner itself, at the lowest baud rate
        .what_to_check = "check that the file is the Pots firmware, built for this --board",
    };

    linked = chip;
    if (stats) {
        link.on_reply_start = report_cycles;
        (void)atexit(report_stack);
    }
    return &link;
}
