// Text as people save it.
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

#define DIGITS L"0123456789"

// The code point of a UTF-8 file's next character, or that of its ASCII twin; or EOF, also where
// the file cannot be read. The locale must be UTF-8.
int text_read(FILE *file);

// Any of Unicode's spaces and line ends.
bool is_space(int character);

// Whether the text up to its first blank is one of these words, in any letter case. They have a
// blank after each.
bool is_one_of(const wchar_t *text, const wchar_t *words);

// The first place where the text has one of such words, with no letter beside it; or NULL.
const wchar_t *find_word(const wchar_t *text, const wchar_t *words);

bool has_prefix(const char *text, const char *prefix);

#endif
