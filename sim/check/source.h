// The characters of an answer, without its comments and its Markdown fences.
#ifndef SOURCE_H
#define SOURCE_H

#include "sim/text.h"

#define VERBS L"fill drop empty pour "

// So that endless text gets a verdict too, it is cut off where so many characters bring no
// progress.
#define IDLE_CHARACTERS_MAX 2000000

enum {
    // A line is held so that a comment can be told from a heading. A longer one comes in pieces,
    // and is never a comment.
    PIECE_LENGTH_MAX = 1 << 12,
};

// Starts zeroed, but for the files. Its user reads the flags, and zeroes `idle_characters` at any
// progress. The rest is private to source.c.
typedef struct {
    FILE *file;
    FILE *copy;        // NULL, or where all that is read is written too
    bool is_binary;    // which ends the text
    bool is_cut_off;   // so does this
    bool has_comments; // so far
    uint64_t idle_characters;

    wchar_t piece[PIECE_LENGTH_MAX + 1];
    size_t taken;
    bool is_within_line; // where the piece ends
} source_t;

// The next character, or EOF.
int source_peek(source_t *source);

// Whether that is a half of ~~, with which Markdown strikes text out.
bool source_is_at_strike(source_t *source);

void source_advance(source_t *source);

static inline bool is_line_end(int character)
{
    return character == '\n' || character == '\r';
}

#endif
