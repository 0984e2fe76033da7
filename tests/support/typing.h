// Seeded streams of keys that are often, but not always, queries.
#ifndef TYPING_H
#define TYPING_H

#include <stddef.h>

enum {
    TYPED_LINE_SIZE = 512, // the longest that random_typed_line() can make, and a margin
};

// A line, without its end: a small query, mistyped, corrected and sprinkled with odd keys.
const char *random_typed_line(void);

#endif
