// How reading and parsing a line ended. errors.c has the words for each refusal.
#ifndef STATUS_H
#define STATUS_H

typedef enum {
    STATUS_OK,
    STATUS_CANCELLED,

    // Refusals of the whole line.
    STATUS_INPUT_LOST,
    STATUS_LINE_TOO_LONG,
    STATUS_NOT_ASCII,
    STATUS_UNKNOWN_COMMAND,
    STATUS_TEXT_AFTER_COMMAND,
    STATUS_MIXED_SEPARATORS,
    STATUS_TEXT_AFTER_NUMBERS,

    // Refusals of one number, from here to the end.
    STATUS_NUMBER_MISSING,
    STATUS_NUMBER_HAS_SIGN,
    STATUS_NUMBER_HAS_POINT,
    STATUS_NUMBER_HAS_TEXT,
    STATUS_CAPACITY_OUT_OF_RANGE,
    STATUS_TARGET_OUT_OF_RANGE,
} status_t;

#endif
