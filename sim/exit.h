// The ways out of the program: its exit statuses, and what must be undone on every one.
#ifndef EXIT_H
#define EXIT_H

#include <stdnoreturn.h>

typedef enum {
    EXIT_ANSWERED = 0,
    EXIT_REFUSED = 1,
    EXIT_USAGE = 2,
    EXIT_BOARD_FAILED = 3,
    EXIT_WRONG_ANSWER = 4,
    EXIT_UNREADABLE_ANSWER = 5,
} exit_status_t;

// Runs `undo` at exit or on a fatal signal, so it may call only what a signal handler may.
void on_exit_or_signal(void (*undo)(void));

// Undoes, prints the message on standard error, and exits.
__attribute__((format(printf, 2, 3))) noreturn void die(exit_status_t status, const char *format,
                                                        ...);

// Dies if reading standard input has failed.
void check_input(void);

// Flushes standard output, and dies if that fails.
void flush_output(void);

#endif
