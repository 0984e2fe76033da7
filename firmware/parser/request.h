// What a line asks for.
#ifndef REQUEST_H
#define REQUEST_H

#include "../puzzle/puzzle.h"
#include "command_table.h"
#include "status.h"

#define COMMAND_NAME(name, word, takes, reply, help) COMMAND_##name,

typedef enum ONE_BYTE {
    // These have no word before them: an empty line, a puzzle, and one with `all` in its goal.
    COMMAND_NONE,
    COMMAND_PLAN,
    COMMAND_ALL,
    COMMAND_TABLE(COMMAND_NAME)
} command_t;

typedef struct {
    command_t command;
    takes_t takes;
    bool is_abc;             // the puzzle came as three numbers, without `to`
    uint8_t position_of_all; // in the goal, from 1; or 0
    culprit_t culprit;
    const uint8_t *quoted; // in the line: an unknown word, or a goal that ends with the culprit
    puzzle_t puzzle;
} request_t;

#endif
