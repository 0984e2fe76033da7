#include "live.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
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
static volatile sig_atomic_t must_make_raw = true;

// Unless a shell has set the terminal its own way since we made it raw.
static void restore_terminal(void)
{
    struct termios now;

    if (tcgetattr(STDIN_FILENO, &now) == 0 && !(now.c_oflag & OPOST)) {
        tcsetattr(STDIN_FILENO, TCSANOW, &saved_terminal);
    }
}

// The shell gets the terminal as it was. The handler is one-shot, so the second signal stops us.
static void on_suspend(int number)
{
    restore_terminal();
    must_make_raw = true;
    (void)raise(number);
}

// After any stop, since the shell may have set the terminal its own way.
static void on_continue(int number)
{
    (void)number;
    must_make_raw = true;
}

static void take_terminal(void)
{
    const struct sigaction action = {.sa_handler = on_continue, .sa_flags = SA_RESTART};

    if (tcgetattr(STDIN_FILENO, &saved_terminal) != 0) {
        die(EXIT_USAGE, "standard input must be a terminal: %s", strerror(errno));
    }
    on_exit_or_signal(restore_terminal);
    sigaction(SIGCONT, &action, NULL);
}

// Every key goes to the board, but for Ctrl-Z. In the background this stops us until `fg`.
static void keep_terminal_raw(void)
{
    struct sigaction action = {.sa_handler = on_suspend,
                               .sa_flags = (int)(SA_RESETHAND | SA_NODEFER | SA_RESTART)};
    struct termios raw = saved_terminal;

    if (!must_make_raw) {
        return;
    }
    must_make_raw = false;
    // A parent such as make stops first, so the handler may find us in the background already.
    // Setting the terminal from there would stop us too soon, were this signal not blocked.
    sigaddset(&action.sa_mask, SIGTTOU);
    cfmakeraw(&raw);
    raw.c_lflag |= ISIG;
    raw.c_cc[VINTR] = raw.c_cc[VQUIT] = _POSIX_VDISABLE;
    sigaction(SIGTSTP, &action, NULL);
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

// A terminal that has gone away counts as Ctrl-D.
static int read_key(int timeout_ms)
{
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    uint8_t key = 0;

    // After a stop, what was ready may be gone, and a read would wait for a whole line.
    if (poll(&keyboard, 1, timeout_ms) <= 0 || must_make_raw) {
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
    take_terminal();
    keep_terminal_raw();
    (void)fputs("Ctrl-D leaves the console.\r\n", stderr);
    (void)fputs(greeting, stdout);
    for (int key = NO_KEY; key != CTRL_D;) {
        keep_terminal_raw();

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
