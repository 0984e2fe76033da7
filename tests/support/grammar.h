// What a line means, by regular expressions: the tests' check on the firmware's parser.
#ifndef GRAMMAR_H
#define GRAMMAR_H

#include "oracle.h"

typedef enum {
    MEANS_ERROR,
    MEANS_NOTHING,
    MEANS_HELP,
    MEANS_INFO,
    MEANS_PLAN,
    MEANS_COUNT,
    MEANS_SHOW,
} meaning_t;

// Sets *query for the last three meanings.
meaning_t grammar_read(const char *line, triple_t *query);

#endif
