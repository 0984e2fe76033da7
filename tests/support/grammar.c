#include "grammar.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"

#define NUMBER  "[0-9]+"
#define WITH(x) NUMBER x NUMBER x NUMBER
#define NUMBERS "(" WITH(" +") "|" WITH(" *, *") "|" WITH(" *; *") ")"

static const char *const patterns[] = {
    [MEANS_NOTHING] = "^ *$",
    [MEANS_HELP] = "^ *(help|\\?) *$",
    [MEANS_INFO] = "^ *info *$",
    [MEANS_PLAN] = "^ *" NUMBERS " *$",
    [MEANS_COUNT] = "^ *count +" NUMBERS " *$",
    [MEANS_SHOW] = "^ *show +" NUMBERS " *$",
};

static bool matches(const char *line, meaning_t meaning)
{
    static regex_t compiled[COUNT_OF(patterns)];
    static bool ready[COUNT_OF(patterns)];

    if (!ready[meaning]) {
        assert_int_equal(
            regcomp(&compiled[meaning], patterns[meaning], REG_EXTENDED | REG_ICASE | REG_NOSUB),
            0);
        ready[meaning] = true;
    }
    return regexec(&compiled[meaning], line, 0, NULL, 0) == 0;
}

static bool read_number(const char **at, uint32_t least, uint32_t *number)
{
    char *end = NULL;
    const unsigned long long value = strtoull(strpbrk(*at, "0123456789"), &end, 10);

    *at = end;
    *number = (uint32_t)value;
    return value >= least && value <= 1000000000;
}

meaning_t grammar_read(const char *line, triple_t *query)
{
    for (meaning_t meaning = MEANS_NOTHING; meaning <= MEANS_SHOW; meaning++) {
        if (matches(line, meaning)) {
            const bool valid = meaning < MEANS_PLAN || (read_number(&line, 1, &query->a) &&
                                                        read_number(&line, 1, &query->b) &&
                                                        read_number(&line, 0, &query->c));

            return valid ? meaning : MEANS_ERROR;
        }
    }
    return MEANS_ERROR;
}
