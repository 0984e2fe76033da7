#include "text.h"

#include <string.h>
#include <wctype.h>

#include "firmware/terminal/twins.h"

enum {
    STRAY_BYTE = 0xFFFD, // Unicode's replacement character
};

static int read_beyond_ascii(FILE *file, int lead)
{
    mbstate_t state = {0};
    wchar_t character = 0;
    char byte = (char)lead;
    size_t taken = 0;

    while ((taken = mbrtowc(&character, &byte, 1, &state)) == (size_t)-2) {
        const int next = getc_unlocked(file);

        if (next <= INT8_MAX) { // it cuts the character short, and is good itself
            (void)ungetc(next, file);
            return STRAY_BYTE;
        }
        byte = (char)next;
    }
    return taken == 1 ? character : STRAY_BYTE;
}

int text_read(FILE *file)
{
    int byte = 0;

    while ((byte = getc_unlocked(file)) > INT8_MAX) {
        const int character = read_beyond_ascii(file, byte);
        const int twin = character <= UINT16_MAX ? ascii_twin((uint16_t)character) : TWIN_NONE;

        if (twin != TWIN_INVISIBLE) {
            return twin == TWIN_NONE ? character : twin;
        }
    }
    return byte;
}

// iswspace() leaves out the spaces at which no line may break, and the next-line character.
bool is_space(int character)
{
    return iswspace((wint_t)character) || character == 0x2007 || character == 0x202F ||
           character == 0x85;
}

bool is_one_of(const wchar_t *text, const wchar_t *words)
{
    const size_t length = wcscspn(text, L" ");

    while (*words != '\0' && (wcsncasecmp(words, text, length) != 0 || words[length] != ' ')) {
        words += wcscspn(words, L" ") + 1;
    }
    return *words != '\0';
}

// A script without capitals, such as Chinese, puts no blank before a Latin word.
static bool is_part_of_word(wchar_t character)
{
    return iswupper((wint_t)character) || iswlower((wint_t)character);
}

const wchar_t *find_word(const wchar_t *text, const wchar_t *words)
{
    for (const wchar_t *at = text; *at != '\0'; at++) {
        const bool may_start = at == text || !is_part_of_word(at[-1]);

        for (const wchar_t *word = words; may_start && *word != '\0';) {
            const size_t length = wcscspn(word, L" ");

            if (wcsncasecmp(at, word, length) == 0 && !is_part_of_word(at[length])) {
                return at;
            }
            word += length + 1;
        }
    }
    return NULL;
}

bool has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}
