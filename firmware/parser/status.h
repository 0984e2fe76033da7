// Whether a line is refused, and why. wording.c has the words for each refusal.
#ifndef STATUS_H
#define STATUS_H

#include <stdint.h>

#include "../../hal/compiler.h"

typedef enum ONE_BYTE {
    STATUS_OK,
    STATUS_NOT_ASCII,
    STATUS_UNKNOWN_COMMAND,
    STATUS_TEXT_AFTER_COMMAND,
    STATUS_TEXT_AFTER_ABC,
    STATUS_UNKNOWN_WORD,
    STATUS_NO_GOAL,
    STATUS_PART_TWICE,
    STATUS_POT_COUNT,
    STATUS_CAPACITY,
    STATUS_LEVEL_COUNT,
    STATUS_GOAL_COUNT,
    STATUS_GOAL_TOO_SHORT,
    STATUS_ALL_NOT_HERE,
    STATUS_GOAL_AMBIGUOUS,
    STATUS_MIXED_SEPARATORS,
    STATUS_SEPARATOR_AT_END,
    STATUS_ABC_MISSING,
    STATUS_FIRST_WITH_CULPRIT = STATUS_ABC_MISSING, // from here on, the fault is one number's
    STATUS_NUMBER_MISSING,
    STATUS_NUMBER_HAS_SIGN,
    STATUS_NUMBER_HAS_POINT,
    STATUS_NUMBER_HAS_TEXT,
    STATUS_SIZE_OUT_OF_RANGE,
    STATUS_GOAL_OUT_OF_RANGE,
    STATUS_LEVEL_ABOVE_SIZE,
    STATUS_COUNT,
} status_t;

// The lists of numbers that a line can have.
typedef enum ONE_BYTE {
    LIST_ABC, // the only one of a line without `to`
    LIST_SIZES,
    LIST_LEVELS,
    LIST_GOAL,
} list_kind_t;

enum {
    POSITION_OF_C = 3, // the last in LIST_ABC
};

// The number that a refusal is about, if it is about one.
typedef struct {
    list_kind_t list;
    uint8_t position; // from 1
} culprit_t;

#endif
