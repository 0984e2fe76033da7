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

static class_t class_of(int character)
{
    if (character == EOF) {
        return CLASS_END;
    }
    if (is_space(character) || is_punctuation(character)) {
        return CLASS_GAP;
    }
    return iswdigit((wint_t)character) ? CLASS_DIGIT : CLASS_LETTER;
}

static bool is_line_end(int character)
{
    return character == '\n' || character == '\r';
}

void typed_append(typed_t *typed, const wchar_t *text, size_t length)
{
    const size_t room = TYPED_LENGTH_MAX - wcslen(typed->text);

    wcsncat(typed->text, text, length < room ? length : room);
}

static void advance(tokens_t *tokens)
{
    const int character = text_read(tokens->file);

    tokens->is_binary |= character == '\0';
    tokens->ahead = tokens->is_binary ? EOF : character;
}

static void take_into(tokens_t *tokens, typed_t *typed)
{
    const int character = tokens->ahead;
    const wchar_t shown = is_space(character) ? L' ' : wcwidth(character) > 0 ? character : L'?';

    typed_append(typed, &shown, 1);
    advance(tokens);
}

// Takes the digits or the letters that come next, if any.
static void read_word(tokens_t *tokens, token_t *token)
{
    const class_t class = class_of(tokens->ahead);

    token->has_digits = class == CLASS_DIGIT;
    while (class > CLASS_GAP && class_of(tokens->ahead) == class) {
        take_into(tokens, &token->word);
    }
}

static void skip_comment(tokens_t *tokens)
{
    while (tokens->ahead != EOF && !is_line_end(tokens->ahead)) {
        token_t token = {0};

        read_word(tokens, &token);
        if (token.word.text[0] == '\0') {
            advance(tokens);
        } else if (is_one_of(token.word.text, VERBS)) {
            tokens->doubt = "a # line may hide a step";
        }
    }
}

static void read_gap(tokens_t *tokens, token_t *token)
{
    bool is_line_blank = false;

    while (class_of(tokens->ahead) == CLASS_GAP) {
        const int character = tokens->ahead;

        if (character == '#' && is_line_blank) {
            skip_comment(tokens);
            continue;
        }
        is_line_blank = is_line_end(character) || (is_line_blank && is_space(character));
        token->starts_line |= is_line_end(character);
        if (wcschr(L")]}", character) != NULL) {
            token->follows_closing = true;
            token->opening = 0;
        } else if (wcschr(L"([{", character) != NULL) {
            token->opening = character;
        }
        take_into(tokens, &token->gap);
        if (wcschr(DASHES ".", character) != NULL && class_of(tokens->ahead) == CLASS_DIGIT) {
            token->sign = character;
        }
    }
}

token_t tokens_next(tokens_t *tokens)
{
    token_t token = {0};

    do {
        typed_append(&token.gap, token.word.text, TYPED_LENGTH_MAX);
        token.word.text[0] = '\0';
        read_gap(tokens, &token);
        token.starts_line |= tokens->ahead == EOF;
        read_word(tokens, &token);
    } while (is_one_of(token.word.text, L"then "));
    token.is_number =
        token.has_digits && token.sign == 0 && wcslen(token.word.text) < TYPED_LENGTH_MAX;
    token.value = wcstoull(token.word.text, NULL, 10);
    token.follows_mark = wcsspn(token.gap.text, L".):") != 0;
    return token;
}
