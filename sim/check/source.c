#include "source.h"

static bool has_numbers_in_brackets(const wchar_t *at)
{
    while ((at = wcspbrk(at, L"([{")) != NULL) {
        const wchar_t *const end = at + wcscspn(at, L")]}");
        const wchar_t *const first = at + wcscspn(at, DIGITS);
        const wchar_t *const after_first = first + wcsspn(first, DIGITS);

        if (after_first + wcscspn(after_first, DIGITS) < end) {
            return true;
        }
        at = end;
    }
    return false;
}

// Any other line that starts with # is a heading in Markdown, and part of the plan.
static bool is_comment(const wchar_t *line)
{
    while (is_space(*line)) {
        line++;
    }
    return *line == '#' && find_word(line, VERBS L"step impossible ") == NULL &&
           !has_numbers_in_brackets(line);
}

// Up to the end of the line, or of the room for it. The piece is empty only at the text's end.
static void read_piece(source_t *source)
{
    const bool starts_line = !source->is_within_line;
    size_t length = 0;

    source->is_within_line = !source->is_binary;
    while (source->is_within_line && length != PIECE_LENGTH_MAX) {
        const int character = text_read(source->file);

        source->is_binary = character == '\0';
        source->is_within_line = character > 0 && !is_line_end(character);
        if (character > 0) {
            source->piece[length++] = character;
        }
    }
    source->piece[length] = '\0';
    source->taken = 0;
    if (starts_line && !source->is_within_line && is_comment(source->piece)) {
        source->has_comments = true;
        wcscpy(source->piece, L"\n");
    }
}

int source_peek(source_t *source)
{
    if (source->piece[source->taken] == '\0') {
        read_piece(source);
    }
    return source->piece[source->taken] != '\0' ? source->piece[source->taken] : EOF;
}

bool source_is_at_strike(source_t *source)
{
    return source_peek(source) == '~' &&
           (source->piece[source->taken + 1] == '~' ||
            (source->taken != 0 && source->piece[source->taken - 1] == '~'));
}

void source_advance(source_t *source)
{
    source->taken++;
}
