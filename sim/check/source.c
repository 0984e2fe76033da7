#include "source.h"

#include <wctype.h>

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

static const wchar_t *skip_spaces(const wchar_t *at)
{
    while (is_space(*at)) {
        at++;
    }
    return at;
}

static bool has_word_of_a_plan(const wchar_t *line)
{
    return find_word(line, VERBS L"step impossible ") != NULL;
}

// Any other line that starts with # is a heading in Markdown, and part of the plan.
static bool is_comment(const wchar_t *line)
{
    return *skip_spaces(line) == '#' && !has_word_of_a_plan(line) && !has_numbers_in_brackets(line);
}

// As ```text is. A fence with no language is mere punctuation.
static bool is_fence_with_language(const wchar_t *line)
{
    const wchar_t *const fence = skip_spaces(line);
    const size_t backticks = wcsspn(fence, L"`");
    const wchar_t *const language = skip_spaces(fence + backticks);
    const wchar_t *end = language;

    while (iswalnum((wint_t)*end) || *end == '+' || *end == '-' || *end == '#') {
        end++;
    }
    return backticks >= 3 && iswalpha((wint_t)*language) && *skip_spaces(end) == '\0' &&
           !has_word_of_a_plan(line);
}

// Up to the end of the line, or of the room for it. The piece is empty only at the text's end.
static void read_piece(source_t *source)
{
    const bool starts_line = !source->is_within_line;
    size_t length = 0;

    source->is_cut_off |= source->idle_characters > IDLE_CHARACTERS_MAX;
    source->is_within_line = !source->is_binary && !source->is_cut_off;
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
    source->idle_characters += length;
    if (source->copy != NULL) {
        (void)fprintf(source->copy, "%ls", source->piece);
    }
    if (starts_line && !source->is_within_line) {
        const bool is_a_comment = is_comment(source->piece);

        source->has_comments |= is_a_comment;
        if (is_a_comment || is_fence_with_language(source->piece)) {
            wcscpy(source->piece, L"\n");
        }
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
