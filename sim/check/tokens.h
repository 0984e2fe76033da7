// Splits text that a person wrote into words and numbers. Blanks, punctuation, the word `then` and
// lines that start with # are the gaps between them.
#ifndef TOKENS_H
#define TOKENS_H

#include "sim/text.h"

#define VERBS  L"fill drop empty pour "
#define DASHES L"-\u2010\u2011\u2012\u2013\u2014\u2015\u2212"

enum {
    TYPED_LENGTH_MAX = 60, // more than any move or state needs, and little enough to quote
};

// Text as it was typed, cut off where it is longer.
typedef struct {
    wchar_t text[TYPED_LENGTH_MAX + 1];
} typed_t;

typedef struct {
    typed_t word; // empty at the file's end, which also starts a line
    bool has_digits;
    bool is_number; // digits that are not cut off, and have no sign
    uint64_t value;

    // What stands before it.
    typed_t gap;
    bool starts_line;
    bool follows_mark;    // as after a step's number
    bool follows_closing; // a bracket
    wchar_t opening;      // the last such bracket that is still open, or 0
    wchar_t sign;         // a minus, a dash or a point right before its digits, or 0
} token_t;

// Starts zeroed, but for the file, and a line end as the character ahead.
typedef struct {
    FILE *file;
    bool is_binary;    // which ends the text
    const char *doubt; // what may hide or change a step, or NULL; any reader may set it
    int ahead;
} tokens_t;

token_t tokens_next(tokens_t *tokens);

void typed_append(typed_t *typed, const wchar_t *text, size_t length);

#endif
