#include "tokens.h"

#include <ctype.h>
#include <wctype.h>

typedef enum {
    CLASS_END,
    CLASS_GAP,
    CLASS_DIGIT,
    CLASS_LETTER, // and whatever else is no punctuation, so that it is never passed over
} class_t;

// An arrow that points left could turn a move round, so only those that point right or down are
// listed. iswpunct() would also take signs that mean something, such as a fraction's.
static bool is_punctuation(int character)
{
    return (character <= '~' && ispunct(character) && character != '<') ||
           (character >= 0x2010 && character <= 0x2027) || // dashes, quotes and bullets
           (character >= 0x2798 && character <= 0x27BE) || // arrows
           wcschr(DASHES
                  "\u2192\u2193\u21A6\u21D2\u21D3\u21E8\u2794\u27F6\u27F9\u27FC" // more arrows
                  "\u3001\u3002", // the ideographic comma and full stop
                  character) != NULL;
}

static class_t next_class(source_t *source)
{
    const int character = source_peek(source);

    if (character == EOF) {
        return CLASS_END;
    }
    if (is_space(character) || (is_punctuation(character) && !source_is_at_strike(source))) {
        return CLASS_GAP;
    }
    return iswdigit((wint_t)character) ? CLASS_DIGIT : CLASS_LETTER;
}

void typed_append(typed_t *typed, const wchar_t *text, size_t length)
{
    const size_t room = TYPED_LENGTH_MAX - wcslen(typed->text);

    wcsncat(typed->text, text, length < room ? length : room);
}

static void take_into(source_t *source, typed_t *typed)
{
    const int character = source_peek(source);
    const wchar_t shown = is_space(character) ? L' ' : wcwidth(character) > 0 ? character : L'?';

    typed_append(typed, &shown, 1);
    source_advance(source);
}

// Takes the digits or the letters that come next, if any.
static void read_word(source_t *source, token_t *token)
{
    const class_t class = next_class(source);

    token->has_digits = class == CLASS_DIGIT;
    while (class > CLASS_GAP && next_class(source) == class) {
        take_into(source, &token->word);
    }
}

static void read_gap(source_t *source, token_t *token)
{
    while (next_class(source) == CLASS_GAP) {
        const int character = source_peek(source);

        token->starts_line |= is_line_end(character);
        if (wcschr(L")]}", character) != NULL) {
            token->follows_closing = true;
            token->opening = 0;
        } else if (wcschr(L"([{", character) != NULL) {
            token->opening = character;
        }
        take_into(source, &token->gap);
        if (wcschr(DASHES ".", character) != NULL && next_class(source) == CLASS_DIGIT) {
            token->sign = character;
        }
    }
}

token_t token_read(source_t *source)
{
    token_t token = {0};

    do {
        typed_append(&token.gap, token.word.text, TYPED_LENGTH_MAX);
        token.word.text[0] = '\0';
        read_gap(source, &token);
        token.starts_line |= next_class(source) == CLASS_END;
        read_word(source, &token);
    } while (is_one_of(token.word.text, L"then "));
    token.is_number = token.has_digits && token.sign == 0 && !typed_is_cut(&token.word);
    token.value = wcstoull(token.word.text, NULL, 10);
    token.follows_mark = wcsspn(token.gap.text, L".):") != 0;
    return token;
}
