// Reads lines of any length, from a file or the command line, into a fixed buffer.
#ifndef LINES_H
#define LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

enum {
    // A sheet has up to 16,384 columns, and an empty one may be saved as "", in three characters.
    TEXT_LINE_MAX = 1 << 16,
};

typedef struct {
    wchar_t text[TEXT_LINE_MAX + 1];
    size_t length;
    bool has_nul;
    const char *refusal; // NULL, or why it cannot be sent
} text_line_t;

// Starts zeroed, but for the file.
typedef struct {
    FILE *file;
    uint64_t line_number;
    uint32_t nuls;
    bool after_cr;
    bool is_binary;
} reader_t;

extern const char line_too_long[];

static inline bool is_ascii_text(int character)
{
    return (character >= ' ' && character <= '~') || character == '\t';
}

// Returns false at the file's end, and where it cannot be read or proves to be binary.
bool lines_read(reader_t *reader, text_line_t *line);

// The words end with NULL.
void lines_join_words(char *const *words, text_line_t *line);

#endif
