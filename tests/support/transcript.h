// Reads the console's output as a person at the screen would: a line, its reply, a prompt.
#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

#include <stdbool.h>
#include <stddef.h>

enum {
    SCREEN_LINE_SIZE = 128, // more than the console may echo, so that a test can see it do so
    REPLY_SIZE = 1 << 16,
};

typedef struct {
    char text[SCREEN_LINE_SIZE];
    size_t widest; // the most characters that it showed at once
} screen_line_t;

typedef struct {
    screen_line_t line;
    char reply[REPLY_SIZE];
} exchange_t;

// Plays an echo up to its line end. Returns the place after that, or NULL if there is none.
const char *transcript_read_line(const char *output, screen_line_t *line);

// Reads the exchange at *output, which is just after a prompt, and moves past its prompt. NULL if
// no line is ended there. The result lasts until the next call.
const exchange_t *transcript_next(const char **output);

#endif
