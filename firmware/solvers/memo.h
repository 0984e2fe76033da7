// States that iterative deepening has entered, each with the moves that it had left. Entries may
// overwrite each other: one that is forgotten only costs time.
#ifndef MEMO_H
#define MEMO_H

#include "../puzzle/puzzle.h"

// Private to memo.c. An entry is the moves left and then the key, which is the levels in as few
// bytes as the largest pot needs.
typedef struct {
    uint8_t *start;
    const uint8_t *first; // of the bytes that it may still use
    uint16_t entries;
    uint8_t entry_bytes;
    uint8_t level_bytes;
    uint8_t key[POTS_MAX * sizeof(uint32_t)];
} memo_t;

// An empty memo in those bytes, which may be too few for any entry.
void pots_memo_start(memo_t *memo, const puzzle_t *puzzle, uint8_t *first, uint16_t bytes);

// Gives up at least one byte at its start, and the states that would have their entries there.
static inline void memo_give_up_below(memo_t *memo, const void *first)
{
    memo->first = first;
}

// Notes that the pots' levels are entered with that many moves left, at least one. Returns false if
// they were entered before with as many or more.
bool pots_memo_enter(memo_t *memo, const puzzle_t *puzzle, uint8_t moves_left);

#endif
