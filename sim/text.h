// Text as people save it, and two tests on it.
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdio.h>

// It stands for any character beyond ASCII that has no twin there, and for any stray byte.
#define TEXT_NOT_ASCII "\x7f"

// The next character of a UTF-8 file as its ASCII twin, or EOF. DEL comes as another control code.
int text_read(FILE *file);

bool has_prefix(const char *text, const char *prefix);

// The pattern is a literal with an extended regular expression.
bool matches_pattern(const char *text, const char *pattern);

#endif
