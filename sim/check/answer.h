// Reads someone's answer item by item. It knows how plans are written and which pots the puzzle
// has, but nothing of its rules.
#ifndef ANSWER_H
#define ANSWER_H

#include "firmware/puzzle/puzzle.h"
#include "tokens.h"

enum {
    TOKENS_AHEAD = POTS_MAX + 2, // a state with a number too many, and what follows it
};

typedef enum {
    ITEM_END,
    ITEM_UNREADABLE,
    ITEM_NUMBER,
    ITEM_STATE, // from here on, they are steps
    ITEM_MOVE,
} item_kind_t;

typedef struct {
    item_kind_t kind;
    typed_t typed;
    uint64_t number[POTS_MAX]; // itself, or a state's litres
    bool is_step;              // a number after the word `step`
    bool is_marked;            // a number with a mark after it
    bool is_label;             // a number of either kind, at the start of a line that goes on
    move_t move;
    const char *advice; // for what is unreadable: what would be read
} item_t;

// Private to answer.c, but for `only_states` and the tokens' flags.
typedef struct {
    const puzzle_t *puzzle;
    bool only_states; // are read, amid prose
    tokens_t tokens;
    token_t next[TOKENS_AHEAD];
    bool follows_label;
    bool follows_word;
    bool is_in_brackets; // that opened within the move being read
} answer_t;

void answer_open(answer_t *answer, const puzzle_t *puzzle, FILE *file, bool only_states);

// Whether the rest says nothing but that word, which has a blank after it; for NULL, nothing at
// all.
bool answer_says_only(const answer_t *answer, const wchar_t *word);

item_t answer_read(answer_t *answer);

// Passes over up to that many words and numbers, and returns whether a state comes next.
// Whatever it passes over leaves the answer in doubt.
bool answer_skip_to_state(answer_t *answer, uint64_t tokens_max);

#endif
