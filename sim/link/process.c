#include "process.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/clock.h"
#include "sim/exit.h"

enum {
    SILENCE_TO_EXPLAIN_MS = 2000,
};

static pid_t firmware;
static int line;
static uint8_t heard[BUFSIZ];
static ssize_t heard_count;
static ssize_t taken_count;
static uint64_t heard_at_ms;
static bool has_explained; // since the last line was sent

static noreturn void die_with_firmware(void)
{
    int status = 0;

    (void)waitpid(firmware, &status, 0);
    if (!WIFSIGNALED(status)) {
        die(EXIT_BOARD_FAILED, "the firmware's process ended with status %d", WEXITSTATUS(status));
    }
    // The system ends a program for which it has no memory with a signal, and says no more.
    die(EXIT_BOARD_FAILED, "the firmware's process %s: %s; check that it can have 256 MB of memory",
        heard_count == 0 ? "could not start" : "died", strsignal(WTERMSIG(status)));
}

static bool send_byte(uint8_t byte)
{
    has_explained &= byte != '\r';
    // If the firmware is gone, the next receive says why.
    return send(line, &byte, 1, MSG_DONTWAIT | MSG_NOSIGNAL) == 1 || errno != EAGAIN;
}

// Only a search is silent after a line's end. An idle console is at its prompt, or in a line.
static void explain_silence(void)
{
    if (!has_explained && heard_count > 0 && heard[heard_count - 1] == '\n' &&
        clock_now_ms() - heard_at_ms >= SILENCE_TO_EXPLAIN_MS && isatty(STDERR_FILENO)) {
        (void)fputs("pots: still searching; Ctrl-C stops it\r\n", stderr);
        has_explained = true;
    }
}

static int receive_within(int timeout_ms)
{
    if (taken_count == heard_count) {
        if (poll(&(struct pollfd){.fd = line, .events = POLLIN}, 1, timeout_ms) <= 0) {
            explain_silence();
            return LINK_QUIET;
        }

        const ssize_t count = read(line, heard, sizeof heard);

        if (count <= 0) {
            die_with_firmware();
        }
        heard_count = count;
        taken_count = 0;
        heard_at_ms = clock_now_ms();
    }
    return heard[taken_count++];
}

// A time-out of 0 asks for old output, of which a new process has none.
static int receive(uint32_t timeout_ms)
{
    int byte = LINK_QUIET;

    while (timeout_ms != 0 && byte == LINK_QUIET) {
        byte = receive_within(SILENCE_TO_EXPLAIN_MS);
    }
    return byte;
}

static int receive_due(void)
{
    return receive_within(0);
}

// This runs in the child. The system is to kill it when the parent ends, however that happens.
static noreturn void become(const char *program, pid_t parent, int far_end)
{
    if (prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent &&
        dup2(far_end, STDIN_FILENO) >= 0 && dup2(far_end, STDOUT_FILENO) >= 0) {
        execl(program, program, (char *)NULL);
    }
    die(EXIT_BOARD_FAILED, "cannot start %s: %s", program, strerror(errno));
}

link_t *process_link_open(const char *program)
{
    static const char build_again[] = "build it again with make";
    static link_t link = {
        .send = send_byte,
        .receive = receive,
        .receive_due = receive_due,
        .now_ms = clock_now_ms,
        .banner_wait_ms = 1000,
        .what_to_check = build_again,
        .why_replies_fail = build_again,
        .has_most_memory = true,
    };
    const pid_t parent = getpid();
    int ends[2];

    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 || (firmware = fork()) < 0) {
        die(EXIT_BOARD_FAILED, "cannot start %s: %s", program, strerror(errno));
    }
    if (firmware == 0) {
        become(program, parent, ends[1]);
    }
    close(ends[1]);
    line = ends[0];
    return &link;
}
