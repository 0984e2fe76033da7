// Splits text that a person wrote into words and numbers. Blanks, punctuation and the word `then`
// are the gaps between them.
#ifndef TOKENS_H
#define TOKENS_H

#include "source.h"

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

token_t token_read(source_t *source);

void typed_append(typed_t *typed, const wchar_t *text, size_t length);

static inline bool typed_is_cut(const typed_t *typed)
{
    return wcslen(typed->text) == TYPED_LENGTH_MAX;
}

#endif
