// Reads a line as a command and its numbers.
#ifndef PARSER_H
#define PARSER_H

#include <stdint.h>

#include "../puzzle/puzzle.h"
#include "../terminal/line.h"
#include "status.h"

typedef enum {
    COMMAND_NONE,
    COMMAND_HELP,
    COMMAND_INFO,
    COMMAND_PLAN, // this one and those after it take a puzzle
    COMMAND_COUNT,
    COMMAND_SHOW,
} command_t;

typedef struct {
    command_t command;
    puzzle_t puzzle;
    char culprit; // 'A', 'B' or 'C', when one number is refused
} request_t;

status_t parse_line(const line_t *line, request_t *request);

#endif
