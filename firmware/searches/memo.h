// States that iterative deepening has entered, each with the moves that it had left. Entries may
// overwrite each other: one that is forgotten only costs time.
#ifndef MEMO_H
#define MEMO_H

#include "scaled.h"

// An entry is the moves left, and then the key. The entries lie down from the end. Its user sets
// `end` and `first`, and starts it with no entries.
typedef struct {
    uint8_t *end;
    const uint8_t *first; // of the bytes that it may use; raising it forgets the entries below
    place_t entries;
} memo_t;

static inline bool memo_is_open(const memo_t *memo)
{
    return memo->entries != 0;
}

// Makes empty entries of its bytes, or returns false if they are too few for any.
bool pots_memo_open(memo_t *memo, const scaled_t *scaled);

// Notes that the pots' levels are entered with that many moves left, at least one. Returns false if
// they were entered before with as many or more. The memo is open.
bool pots_memo_enter(const memo_t *memo, scaled_t *scaled, uint8_t moves_left);

#endif
