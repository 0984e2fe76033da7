#include "text.h"

#include <assert.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum {
    PATTERNS_MAX = 16, // more than the program has
};

bool has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool matches_pattern(const char *text, const char *pattern)
{
    // Compiling takes far longer than matching, and a plan may have a billion lines.
    static const char *patterns[PATTERNS_MAX];
    static regex_t compiled[PATTERNS_MAX];
    size_t i = 0;

    while (patterns[i] != NULL && patterns[i] != pattern) {
        i++;
        assert(i < PATTERNS_MAX);
    }
    if (patterns[i] == NULL && regcomp(&compiled[i], pattern, REG_EXTENDED | REG_NOSUB) != 0) {
        abort();
    }
    patterns[i] = pattern;
    return regexec(&compiled[i], text, 0, NULL, 0) == 0;
}
