// The work that the searches may do on one puzzle, which keeps a board within its limit on silence.
// docs/solvers.md explains it.
#ifndef ALLOWANCE_H
#define ALLOWANCE_H

#include <stdbool.h>
#include <stddef.h>

#include "../../hal/compiler.h"
#include "../puzzle/numbers.h"

#define WORK_TO_DEEPEN         17000000 // about a second of an Uno's time
#define WORK_TO_FILL_A_BYTE    2800     // of the workspace, in a breadth-first search
#define WORK_FOR_A_BITSET_BYTE 30000    // about what the general search spends on its eight states

// What is left of its two shares.
typedef struct {
    wide_t for_any_search;
    wide_t for_breadth_first;
} allowance_t;

// Deepening might go on for ever, so it gets a second, and another for each whole megabyte.
static inline allowance_t allowance_for(size_t workspace_bytes)
{
    return (allowance_t){
        .for_any_search = WORK_TO_DEEPEN * (1 + ((wide_t)workspace_bytes >> 20)),
        .for_breadth_first = WORK_TO_FILL_A_BYTE * (wide_t)workspace_bytes,
    };
}

// For a puzzle whose bitset fits, and takes so many bytes. The general search is then a sure way to
// the answer, so deepening may not take much longer than that would.
static inline void allowance_limit(allowance_t *allowance, size_t bitset_bytes)
{
    const wide_t limit = WORK_TO_DEEPEN + WORK_FOR_A_BITSET_BYTE * (wide_t)bitset_bytes;

    allowance->for_any_search = LESSER(allowance->for_any_search, limit);
}

static inline bool allowance_take(wide_t *share, work_t work)
{
    if (work > *share) {
        return false;
    }
    *share -= work;
    return true;
}

// Returns false if too little is left. A breadth-first search uses up its own share first.
static inline bool allowance_spend(allowance_t *allowance, work_t work, bool is_breadth_first)
{
    return (is_breadth_first && allowance_take(&allowance->for_breadth_first, work)) ||
           allowance_take(&allowance->for_any_search, work);
}

#endif
