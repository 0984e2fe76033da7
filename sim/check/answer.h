// Reads someone's answer item by item. It knows how plans are written and which pots the puzzle
// has, but nothing of its rules.
#ifndef ANSWER_H
#define ANSWER_H

#include "item.h"

enum {
    TOKENS_AHEAD = POTS_MAX + 2, // a state with a number too many, and what follows it
};

// Private to answer.c, but for the source.
typedef struct {
    const puzzle_t *puzzle;
    bool only_states; // are read, amid prose
    source_t source;
    token_t next[TOKENS_AHEAD];

    // What the last token was.
    enum {
        LAST_NONE,
        LAST_WORD,
        LAST_NUMBER,
        LAST_LABEL
    } last;
    bool is_in_brackets; // that opened within the move being read
} answer_t;

// The text that is read goes to `copy` too, unless that is NULL.
void answer_open(answer_t *answer, const puzzle_t *puzzle, FILE *file, FILE *copy,
                 bool only_states);

item_t answer_read(answer_t *answer);

#endif
