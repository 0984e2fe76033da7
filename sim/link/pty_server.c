#include "pty_server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <termios.h>
#include <unistd.h>

#include "sim/board/pace.h"
#include "sim/clock.h"
#include "sim/exit.h"
#include "simulated.h"

enum {
    // Stands in for a bootloader's pause. pyserial throws away what comes sooner.
    START_DELAY_MS = 500,
    EVENTS_SIZE = sizeof(struct inotify_event) + NAME_MAX + 1, // the largest event
    OUTPUT_SIZE = 4096, // more than a tick's worth at any baud rate
};

typedef struct {
    chip_t *chip;
    int master;
    int watcher;      // a pty has no DTR, so inotify tells when the device is opened and closed
    uint32_t holders; // how many have the device open
    uint64_t starts_at_ms;
    pace_t pace;
    uint8_t output[OUTPUT_SIZE];
    size_t output_length;
} server_t;

// The next program gets a raw device, with nothing left in it from the last.
static void clean_device(server_t *server)
{
    struct termios settings;

    server->output_length = 0;
    if (tcgetattr(server->master, &settings) == 0) {
        cfmakeraw(&settings);
        tcflush(server->master, TCIOFLUSH);
        tcsetattr(server->master, TCSAFLUSH, &settings);
    }
}

static void reset_board(server_t *server)
{
    chip_reset(server->chip);
    server->starts_at_ms =
        clock_now_ms() + (chip_has_bootloader(server->chip) ? 0 : START_DELAY_MS);
    server->pace = (pace_t){0};
}

// As with DTR, only the first of several holders resets the board.
static void note_event(server_t *server, uint32_t kind)
{
    if ((kind & IN_OPEN) && server->holders++ == 0) {
        reset_board(server);
    }
    if ((kind & IN_CLOSE) && server->holders != 0 && --server->holders == 0) {
        clean_device(server);
    }
}

static void count_holders(server_t *server)
{
    char events[EVENTS_SIZE];
    struct inotify_event event;

    for (ssize_t size = 0; (size = read(server->watcher, events, sizeof events)) > 0;) {
        for (size_t at = 0; at < (size_t)size; at += sizeof event + event.len) {
            memcpy(&event, events + at, sizeof event);
            if (event.len == 0 && !(event.mask & IN_ISDIR)) { // the device's own
                note_event(server, event.mask);
            }
        }
    }
}

// inotify merges equal events in a row. Watching the folder too puts another between any two.
static bool watch_device(int watcher, const char *path)
{
    return inotify_add_watch(watcher, path, IN_OPEN | IN_CLOSE) >= 0 &&
           inotify_add_watch(watcher, "/dev/pts", IN_OPEN | IN_CLOSE) >= 0;
}

static void run_board(server_t *server)
{
    chip_t *chip = server->chip;
    uint8_t input[CHIP_INPUT_SLOTS];
    const ssize_t count = read(server->master, input, chip_input_room(chip));

    if (clock_now_ms() < server->starts_at_ms) {
        return;
    }
    for (ssize_t i = 0; i < count; i++) {
        chip_send(chip, input[i]);
    }
    while (server->output_length < OUTPUT_SIZE) {
        const int byte = exit_if_chip_failed(chip, pace_run(&server->pace, chip));

        if (byte == CHIP_QUIET) {
            break;
        }
        server->output[server->output_length++] = (uint8_t)byte;
    }
}

// With no flow control, what the other side has no room for is lost.
static void deliver_output(server_t *server)
{
    if (write(server->master, server->output, server->output_length) < 0 && errno != EAGAIN &&
        errno != EIO) {
        die(EXIT_BOARD_FAILED, "cannot write to the pseudo-terminal: %s", strerror(errno));
    }
    server->output_length = 0;
}

noreturn void pty_serve(chip_t *chip)
{
    server_t server = {
        .chip = chip,
        .master = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK),
        .watcher = inotify_init1(IN_NONBLOCK),
    };
    const char *path = server.master < 0 ? NULL : ptsname(server.master);

    if (path == NULL || grantpt(server.master) != 0 || unlockpt(server.master) != 0 ||
        server.watcher < 0 || !watch_device(server.watcher, path)) {
        die(EXIT_BOARD_FAILED, "cannot make a pseudo-terminal: %s", strerror(errno));
    }
    clean_device(&server);
    (void)puts(path);
    flush_output();

    for (;;) {
        const uint64_t tick_start = clock_now_ms();
        struct pollfd watcher = {.fd = server.watcher, .events = POLLIN};

        if (server.holders != 0) {
            run_board(&server);
        }
        // In between, so that output meant for one program does not reach the next.
        count_holders(&server);
        deliver_output(&server);
        // While nobody holds the device the board stands still: the next opening resets it anyway.
        poll(&watcher, 1, server.holders == 0 ? -1 : clock_rest_of_tick_ms(tick_start));
    }
}
