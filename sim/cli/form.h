// What a reply must look like. No checksum guards the wire, so its form is all that can show that
// a part of it was lost or garbled.
#ifndef FORM_H
#define FORM_H

#include <stdbool.h>
#include <stdint.h>

enum {
    REPLY_LINE_SIZE = 160, // twice the width that replies keep to
};

typedef struct {
    char text[REPLY_LINE_SIZE];
} reply_line_t;

typedef enum {
    EXPECT_TEXT,   // any number of lines for people
    EXPECT_COUNT,  // K alone
    EXPECT_LENGTH, // K, before a plan
    EXPECT_MOVES,
    EXPECT_HEADING, // of a table, or some words before or instead of it
    EXPECT_ROWS,
    EXPECT_NOTHING,
} expectation_t;

typedef struct {
    expectation_t expected;
    bool complete; // whether the reply may end here
    uint64_t moves_due;
    uint64_t moves_seen;
    reply_line_t last_row;
} form_t;

// The form of the reply to that query.
form_t form_of(const char *query);

// Takes the reply's next line, and returns false if that cannot be right.
bool form_accept(form_t *form, const reply_line_t *line);

#endif
