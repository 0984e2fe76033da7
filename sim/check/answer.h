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
    ITEM_STATE,
    ITEM_MOVE,
} item_kind_t;

typedef struct {
    item_kind_t kind;
    typed_t typed;
    uint64_t number[POTS_MAX]; // itself, or a state's litres
    bool is_step;              // a number after the word `step`
    bool is_bare;              // a number with no mark, at the end of its line
    bool is_label;             // a number with a mark, at the start of a line that goes on
    move_t move;
    const char *advice; // for what is unreadable: what would be read
} item_t;

// Private to answer.c, but for the tokens' `is_binary`.
typedef struct {
    const puzzle_t *puzzle;
    tokens_t tokens;
    token_t next[TOKENS_AHEAD];
    bool follows_label;
    bool is_in_brackets; // that opened within the move being read
} answer_t;

void answer_open(answer_t *answer, const puzzle_t *puzzle, FILE *file);

// Whether the rest says nothing, or nothing but `impossible`.
bool answer_is_over(const answer_t *answer);
bool answer_is_impossible(const answer_t *answer);

item_t answer_read(answer_t *answer);

// Passes over up to that many words and numbers, and returns whether a state comes next.
bool answer_skip_to_state(answer_t *answer, uint64_t tokens_max);

#endif
