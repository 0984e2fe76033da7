// Splits text that a person wrote into words and numbers. Blanks, punctuation, the word `then` and
// lines that start with # are the gaps between them.
#ifndef TOKENS_H
#define TOKENS_H

#include <stdbool.h>
#include <stdio.h>
#include <wchar.h>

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

    // What stands before it.
    typed_t gap;
    bool starts_line;
    bool follows_closing; // a bracket
    wchar_t opening;      // the last such bracket that is still open, or 0
    wchar_t sign;         // a minus, a dash or a point right before its digits, or 0
} token_t;

// Starts zeroed, but for the file.
typedef struct {
    FILE *file;
    bool has_started;
    bool is_binary; // which ends the text
    int ahead;
} tokens_t;

token_t tokens_next(tokens_t *tokens);

// Whether it is one of these words, which have a blank after each, in any letter case.
bool token_is(const token_t *token, const wchar_t *words);

void typed_append(typed_t *typed, const wchar_t *text, size_t length);

#endif
