// One piece of an answer, with what it says and how it was written.
#ifndef ITEM_H
#define ITEM_H

#include "firmware/puzzle/puzzle.h"
#include "tokens.h"

typedef enum {
    ITEM_END,
    ITEM_UNREADABLE,
    ITEM_IMPOSSIBLE, // as the whole answer
    ITEM_NUMBER,
    ITEM_STATE,
    ITEM_MOVE,
} item_kind_t;

// How a move names one of its pots.
typedef struct {
    enum {
        NAME_NONE,
        NAME_LETTER,
        NAME_PLACE,
        NAME_SIZE
    } kind;
    bool is_in_brackets;
    bool has_noun;     // `pot` or `jug`, before it or after its unit
    bool follows_pour; // with no `from` between
} name_t;

typedef struct {
    item_kind_t kind;
    typed_t typed;
    bool starts_line;
    bool follows_comment; // anywhere before it
    bool follows_prose;   // which was passed over on the way to a state

    uint64_t number[POTS_MAX]; // itself, or a state's litres
    bool is_list;              // a state with only blanks, commas and semicolons between those
    bool follows_step;         // a number after the word `step`
    bool is_marked;            // a number with a mark after it
    bool is_label;             // a number of either kind, at the start of a line that goes on

    move_t move;
    name_t names[2];

    const char *advice; // for what is unreadable: what would be read
} item_t;

static inline bool item_is_step(const item_t *item)
{
    return item->kind == ITEM_STATE || item->kind == ITEM_MOVE;
}

#endif
