// Replays someone's answer by the firmware's own rules.
#ifndef REPLAY_H
#define REPLAY_H

#include <stdio.h>

#include "firmware/puzzle/puzzle.h"

#define IMPOSSIBLE UINT64_MAX // as a length
#define WHY_SIZE   640        // the longest sentence, with a quote in four-byte characters

typedef enum {
    VERDICT_NO_FAULT, // that shows without knowing the shortest plan
    VERDICT_WRONG,
    VERDICT_UNREADABLE,
    VERDICT_NOT_TEXT,
} verdict_kind_t;

typedef struct {
    verdict_kind_t kind;
    uint64_t length;    // of an answer with no fault
    char why[WHY_SIZE]; // it has that kind
    const char
        *not_plain; // NULL, or how the answer is not, in words that complete "the answer ..."
    bool states_could_settle; // an answer that is not plain, if they were read alone
} verdict_t;

// With `only_states`, all else in a plan is passed over.
verdict_t replay_answer(const puzzle_t *puzzle, FILE *file, bool only_states);

// The kind to report, once the plan's length has been judged too. Only a plain answer is wrong.
static inline verdict_kind_t verdict_to_report(const verdict_t *verdict)
{
    return verdict->kind == VERDICT_WRONG && verdict->not_plain != NULL ? VERDICT_UNREADABLE
                                                                        : verdict->kind;
}

#endif
