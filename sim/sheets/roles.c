#include "roles.h"

#include <wctype.h>

#define LETTERS     L"a b c d e f "
#define GOAL_WORDS  L"goal target amount "
#define ASIDE_WORDS L"id no nr # index unnamed name date k moves steps expected answer note "

// For a letter with no other beside it. That of A1 is part of a name, and a small a between two
// words is the article.
static bool stands_alone(const wchar_t *title, const wchar_t *letter)
{
    const wchar_t before = letter == title ? L'\0' : letter[-1];
    const bool is_article =
        *letter == 'a' && before == ' ' && letter[1] == ' ' && iswalnum((wint_t)letter[2]);

    return !iswdigit((wint_t)before) && !iswdigit((wint_t)letter[1]) && !is_article;
}

// The letters that stand alone in the title, with A as bit 0. Beside a capital, a small one is more
// likely a word, as in `Litres d'eau A`.
static unsigned letters_in(const wchar_t *title)
{
    unsigned capitals = 0;
    unsigned small = 0;

    for (const wchar_t *at = title; (at = find_word(at, LETTERS)) != NULL; at++) {
        const unsigned letter = stands_alone(title, at) ? 1U << (towlower((wint_t)*at) - 'a') : 0;

        if (iswupper((wint_t)*at)) {
            capitals |= letter;
        } else {
            small |= letter;
        }
    }
    return capitals != 0 ? capitals : small;
}

// Whether the title is one of those words, with only marks or a unit in brackets after it. Digits
// count as marks if `may_have_digits`.
static bool is_just(const wchar_t *title, const wchar_t *words, bool may_have_digits)
{
    const wchar_t *at = title + 1;

    if (find_word(title, words) != title) {
        return false;
    }
    while (iswalpha((wint_t)*at)) {
        at++;
    }
    for (; *at != '\0' && *at != '(' && *at != '['; at++) {
        if (iswalpha((wint_t)*at) || (iswdigit((wint_t)*at) && !may_have_digits)) {
            return false;
        }
    }
    return true;
}

title_t title_of(const wchar_t *text)
{
    const unsigned letters = letters_in(text);
    title_t title = {.role = ROLE_NONE, .speaks_of_goal = find_word(text, GOAL_WORDS) != NULL};

    if (__builtin_popcount(letters) == 1) {
        title.role = ROLE_LETTER;
        title.letter = (uint8_t)__builtin_ctz(letters);
    } else if (is_just(text, GOAL_WORDS, false)) {
        title.role = ROLE_GOAL;
    } else if (is_just(text, ASIDE_WORDS, true)) {
        title.role = ROLE_ASIDE;
    }
    return title;
}

const wchar_t *title_over(const row_t *titles, size_t column)
{
    const cell_t *const title = row_cell_in(titles, column);

    return title != NULL ? title->text : L"";
}

bool titles_count_on(const wchar_t *first, const wchar_t *second)
{
    for (; *first != '\0' && *first == *second; first++, second++) {
    }
    return *first != '\0' && *second == *first + 1 && wcscmp(first + 1, second + 1) == 0;
}
