#include "exit.h"

#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNDO_SLOTS = 2, // the link and the terminal
};

static void (*volatile undo_list[UNDO_SLOTS])(void);
static volatile sig_atomic_t undo_count;

static void undo_all(void)
{
    while (undo_count > 0) {
        undo_list[--undo_count]();
    }
}

// Dies of the same signal afterwards, so that the shell sees what happened.
static void on_signal(int number)
{
    undo_all();
    (void)raise(number);
}

static void catch_fatal_signals(void)
{
    static const int fatal[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE, SIGTERM, SIGALRM,
                                SIGUSR1, SIGUSR2, SIGABRT, SIGSEGV, SIGXCPU, SIGXFSZ};
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = (int)SA_RESETHAND};

    for (size_t i = 0; i < sizeof fatal / sizeof fatal[0]; i++) {
        struct sigaction old;

        // What the parent had us ignore, as nohup does, stays ignored.
        if (sigaction(fatal[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) {
            sigaction(fatal[i], &action, NULL);
        }
    }
}

void on_exit_or_signal(void (*undo)(void))
{
    assert(undo_count < UNDO_SLOTS);
    if (undo_count == 0) {
        (void)atexit(undo_all);
        catch_fatal_signals();
    }
    undo_list[undo_count] = undo;
    undo_count++;
}

noreturn void die(exit_status_t status, const char *format, ...)
{
    va_list arguments;

    undo_all();
    (void)fputs("pots: ", stderr);
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    exit((int)status);
}

void check_input(void)
{
    if (ferror(stdin)) {
        die(EXIT_USAGE, "cannot read standard input: %s", strerror(errno));
    }
}

void flush_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        die(EXIT_USAGE, "cannot write to standard output: %s", strerror(errno));
    }
}
