#include "monitor.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "sim/board/pace.h"
#include "sim/clock.h"
#include "sim/exit.h"
#include "sim/text.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// In simulated time, so that a busy machine prints the same.
enum {
    SILENCE_BEFORE_LINE_MS = 1500, // more than the second for which Serial's own readers wait
    WAIT_BEFORE_LINE_MAX_MS = 5000,
    SILENCE_AT_END_MS = 3000,
};

enum {
    TERMINAL_LINE_MAX = 4096, // Linux keeps no more of one
};

// Prints a result of chip_run(). Returns whether it was a byte.
static bool show(const chip_t *chip, int result)
{
    if (result == CHIP_HALTED) {
        flush_output();
        die(EXIT_ANSWERED, "the sketch has halted for good, with interrupts off");
    }
    if (result == CHIP_FAILED) {
        flush_output();
        die(EXIT_BOARD_FAILED, "the sketch failed: %s", chip_failure(chip));
    }
    return result != CHIP_QUIET && putchar(result) != EOF;
}

// Returns whether the sketch printed anything.
static bool run_for_a_ms(chip_t *chip)
{
    const uint64_t end = chip_cycle_after(chip, 1);
    bool has_printed = false;

    while (show(chip, chip_run(chip, end))) {
        has_printed = true;
    }
    flush_output();
    return has_printed;
}

// `quiet_since` is the cycle at which the last byte passed, either way.
static void run_until_silent(chip_t *chip, uint64_t *quiet_since, uint64_t ms, uint64_t last_cycle)
{
    while (chip_cycle(chip) < *quiet_since + chip_cycles_in_ms(chip, ms) &&
           chip_cycle(chip) < last_cycle) {
        if (run_for_a_ms(chip)) {
            *quiet_since = chip_cycle(chip);
        }
    }
}

static void run_until_received(chip_t *chip)
{
    while (chip_is_receiving(chip)) {
        run_for_a_ms(chip);
    }
}

// What does not fit the wire of a sketch that never listens is lost, as it would be on a board.
static void send_line(chip_t *chip, const char *line, size_t length)
{
    for (size_t i = 0; i <= length; i++) {
        if (chip_input_room(chip) == 0) {
            run_until_received(chip);
        }
        chip_send(chip, i < length ? (uint8_t)line[i] : '\n');
    }
    run_until_received(chip);
}

// A line is read only when its turn has come, so a program that feeds us sees each reply first.
static void monitor_with_file(chip_t *chip)
{
    char *line = NULL;
    size_t size = 0;
    uint64_t quiet_since = chip_cycle(chip);

    for (;;) {
        run_until_silent(chip, &quiet_since, SILENCE_BEFORE_LINE_MS,
                         chip_cycle_after(chip, WAIT_BEFORE_LINE_MAX_MS));

        ssize_t end = getline(&line, &size, stdin);

        if (end < 0) {
            break;
        }

        const ssize_t start = has_prefix(line, BYTE_ORDER_MARK) ? sizeof BYTE_ORDER_MARK - 1 : 0;

        while (end != start && (line[end - 1] == '\n' || line[end - 1] == '\r')) {
            end--;
        }
        send_line(chip, line + start, (size_t)(end - start));
        quiet_since = chip_cycle(chip);
    }
    free(line);
    check_input();
    run_until_silent(chip, &quiet_since, SILENCE_AT_END_MS, UINT64_MAX);
}

// The terminal hands over each line at its Enter, so anything else is a Ctrl-D. Returns false then.
static bool take_typed_line(FILE *typed, int timeout_ms)
{
    char line[TERMINAL_LINE_MAX];

    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, timeout_ms) <= 0) {
        return true;
    }

    const ssize_t length = read(STDIN_FILENO, line, sizeof line);

    return length > 0 && line[length - 1] == '\n' && fwrite(line, (size_t)length, 1, typed) == 1 &&
           fflush(typed) == 0;
}

// All that is typed is kept until the wire has room, so that a long paste never hides a Ctrl-D.
static void monitor_with_keyboard(chip_t *chip)
{
    char *text = NULL;
    size_t length = 0;
    size_t sent = 0;
    FILE *const typed = open_memstream(&text, &length);
    pace_t pace = {0};
    uint64_t tick_start = 0;

    if (typed == NULL) {
        abort();
    }
    (void)fputs("Enter sends a line, and Ctrl-D leaves.\n", stderr);
    do {
        tick_start = clock_now_ms();
        while (sent != length && chip_send(chip, (uint8_t)text[sent])) {
            sent++;
        }
        while (show(chip, pace_run(&pace, chip))) {
        }
        flush_output();
    } while (take_typed_line(typed, clock_rest_of_tick_ms(tick_start)));
    (void)fclose(typed);
    free(text);
}

void monitor_sketch(chip_t *chip)
{
    if (isatty(STDIN_FILENO)) {
        monitor_with_keyboard(chip);
    } else {
        monitor_with_file(chip);
    }
}
