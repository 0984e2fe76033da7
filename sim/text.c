#include "text.h"

#include <string.h>
#include <wchar.h>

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

bool has_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}
