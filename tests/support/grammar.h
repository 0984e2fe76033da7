// What a line means, by regular expressions: the tests' check on the firmware's parser.
#ifndef GRAMMAR_H
#define GRAMMAR_H

#include "problem.h"

typedef enum {
    MEANS_ERROR,
    MEANS_NOTHING,
    MEANS_HELP,
    MEANS_INFO,
    MEANS_CRC,
    MEANS_PLAN,
    MEANS_COUNT,
    MEANS_SHOW,
    MEANS_TRACE,
    MEANS_ALL,
} meaning_t;

// Sets *problem for MEANS_PLAN and those after it.
meaning_t grammar_read(const char *line, problem_t *problem);

// The puzzle of a line that must be one, with or without a command.
problem_t grammar_problem(const char *line);

#endif
