// Text as people save it.
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdio.h>

// The code point of a UTF-8 file's next character, or that of its ASCII twin; or EOF, also where
// the file cannot be read. The locale must be UTF-8.
int text_read(FILE *file);

bool has_prefix(const char *text, const char *prefix);

#endif
