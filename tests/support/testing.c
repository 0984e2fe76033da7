#include "testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t random_state;

noreturn void fail_at(const char *file, int line, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(file, line);
    abort();
}

const char *formatted(const char *format, ...)
{
    static char *text;
    char *old = text;
    va_list arguments;

    va_start(arguments, format);
    assert_true(vasprintf(&text, format, arguments) >= 0);
    va_end(arguments);
    free(old);
    return text;
}

bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool ends_with(const char *text, const char *ending)
{
    return strlen(text) >= strlen(ending) &&
           strcmp(text + strlen(text) - strlen(ending), ending) == 0;
}

size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;

    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

void random_seed(uint64_t seed)
{
    random_state = seed;
}

uint32_t random_between(uint32_t low, uint32_t high)
{
    // Knuth's 64-bit linear congruential generator, of which only the top half is any good.
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return low + (uint32_t)((random_state >> 32) * ((uint64_t)high - low + 1) >> 32);
}

uint32_t random_of_any_size(uint32_t high)
{
    const uint32_t bound = high >> random_between(0, 31 - (uint32_t)__builtin_clz(high));

    return random_between(1, bound);
}

const char *any_of(const char *const *texts, size_t count)
{
    return texts[random_between(0, (uint32_t)count - 1)];
}
