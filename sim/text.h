// Two tests on text.
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>

bool has_prefix(const char *text, const char *prefix);

// The pattern is a literal with an extended regular expression.
bool matches_pattern(const char *text, const char *pattern);

#endif
