#include "live.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "sim/clock.h"
#include "sim/exit.h"

enum {
    CTRL_D = 0x04,
    NO_KEY = -1,
    // Keys get their turn after this much output, so that Ctrl-C stops a board that never pauses.
    OUTPUT_TURN = 1024,
};

static struct termios saved_terminal;

static void restore_terminal(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &saved_terminal);
}

static void make_terminal_raw(void)
{
    if (tcgetattr(STDIN_FILENO, &saved_terminal) != 0) {
        die(EXIT_USAGE, "cannot use the terminal: %s", strerror(errno));
    }

    struct termios raw = saved_terminal;

    on_exit_or_signal(restore_terminal);
    cfmakeraw(&raw);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

// A terminal that has gone away counts as Ctrl-D.
static int read_key(int timeout_ms)
{
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    uint8_t key = 0;

    if (poll(&keyboard, 1, timeout_ms) <= 0) {
        return NO_KEY;
    }
    return read(STDIN_FILENO, &key, 1) == 1 ? key : CTRL_D;
}

// Returns true if more output may be due.
static bool show_output(const link_t *link)
{
    int count = 0;

    for (int byte = 0; count < OUTPUT_TURN && (byte = link->receive_due()) != LINK_QUIET; count++) {
        (void)putchar(byte);
    }
    flush_output();
    return count == OUTPUT_TURN;
}

void live_console(link_t *link, const char *greeting)
{
    link->busy = true;
    make_terminal_raw();
    (void)fputs("Ctrl-D leaves the console.\r\n", stderr);
    (void)fputs(greeting, stdout);
    for (int key = NO_KEY; key != CTRL_D;) {
        const uint64_t tick_start = clock_now_ms();
        const int pause_ms = show_output(link) ? 0 : clock_rest_of_tick_ms(tick_start);

        if (key == NO_KEY || link->send((uint8_t)key)) {
            key = read_key(key == NO_KEY ? pause_ms : 0);
        } else {
            poll(NULL, 0, pause_ms);
        }
    }
    (void)fputs("\r\n", stdout);
    flush_output();
}
