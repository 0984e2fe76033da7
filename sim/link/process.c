#include "process.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sim/clock.h"
#include "sim/exit.h"

// Its workspace of 256 MB, and the program with its libraries.
#define CHECK_MEMORY "; check that it can have 300 MB of memory"

enum {
    SILENCE_TO_EXPLAIN_MS = 2000,
    LOOK_MS = 100,          // a wait is counted in these, so that time spent suspended is not
    STATUS_OF_LOADER = 127, // when it cannot map a library
};

static volatile pid_t firmware; // 0 once it is reaped
static int line;
static uint8_t heard[BUFSIZ];
static ssize_t heard_count;
static ssize_t taken_count;
static uint64_t heard_at_ms;
static bool may_explain; // once for each line that is sent

// Returns its wait status. A process that has ended already keeps its own.
static int end_firmware(struct rusage *usage)
{
    const pid_t child = firmware;
    int status = 0;

    if (child != 0) {
        kill(child, SIGKILL);
        wait4(child, &status, 0, usage);
        firmware = 0;
    }
    return status;
}

static void leave_no_zombie(void)
{
    end_firmware(NULL);
}

// At the hard limit the system sends SIGKILL, and nothing but the time tells why.
static bool ran_out_of_time(int signal_number, const struct rusage *usage)
{
    struct timeval used;
    struct rlimit limit;

    timeradd(&usage->ru_utime, &usage->ru_stime, &used);
    return signal_number == SIGXCPU ||
           (signal_number == SIGKILL && getrlimit(RLIMIT_CPU, &limit) == 0 &&
            (rlim_t)used.tv_sec + 1 >= limit.rlim_max);
}

// For want of memory, the system sends SIGKILL to a process that runs, and SIGSEGV to one that
// starts.
static noreturn void die_with_firmware(void)
{
    struct rusage usage = {0};
    const int status = end_firmware(&usage);
    const bool had_started = heard_count != 0;

    if (!WIFSIGNALED(status)) {
        die(EXIT_BOARD_FAILED, "the firmware's process ended with status %d%s", WEXITSTATUS(status),
            !had_started && WEXITSTATUS(status) == STATUS_OF_LOADER ? CHECK_MEMORY : "");
    }

    const int number = WTERMSIG(status);

    if (ran_out_of_time(number, &usage)) {
        die(EXIT_BOARD_FAILED,
            "the firmware's process reached its limit on processor time; check ulimit -t");
    }
    die(EXIT_BOARD_FAILED, "the firmware's process %s: %s%s",
        had_started ? "died" : "could not start", strsignal(number),
        number == SIGKILL || (number == SIGSEGV && !had_started) ? CHECK_MEMORY : "");
}

static bool send_byte(uint8_t byte)
{
    may_explain |= byte == '\r';
    // If the firmware is gone, the next receive says why.
    return send(line, &byte, 1, MSG_DONTWAIT | MSG_NOSIGNAL) == 1 || errno != EAGAIN;
}

// Only a search is silent after a line's end. An idle console is at its prompt, or in a line.
static void explain_silence(void)
{
    if (may_explain && heard_count > 0 && heard[heard_count - 1] == '\n' &&
        clock_now_ms() - heard_at_ms >= SILENCE_TO_EXPLAIN_MS && isatty(STDERR_FILENO)) {
        (void)fputs("pots: still searching; Ctrl-C stops it\r\n", stderr);
        may_explain = false;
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

static int receive(uint32_t timeout_ms)
{
    int byte = receive_within((int)(timeout_ms % LOOK_MS));

    for (uint32_t looks = timeout_ms / LOOK_MS; looks != 0 && byte == LINK_QUIET; looks--) {
        byte = receive_within(LOOK_MS);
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
        .banner_wait_ms = 2000,
        .what_to_check = build_again,
        .why_replies_fail = build_again,
        .how_to_get_pots = build_again,
        .is_pc = true,
    };
    const pid_t parent = getpid();
    int ends[2];

    (void)signal(SIGCHLD, SIG_DFL); // if our parent has it ignored, a child's status is lost
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 || (firmware = fork()) < 0) {
        die(EXIT_BOARD_FAILED, "cannot start %s: %s", program, strerror(errno));
    }
    if (firmware == 0) {
        become(program, parent, ends[1]);
    }
    on_exit_or_signal(leave_no_zombie);
    close(ends[1]);
    line = ends[0];
    return &link;
}
