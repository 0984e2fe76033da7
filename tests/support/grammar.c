#include "grammar.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"

#define NUMBER  "[0-9]+"
#define WITH(x) NUMBER x NUMBER x NUMBER
#define ABC     WITH(" +") "|" WITH(" *, *") "|" WITH(" *; *")
#define LIST(x) x "(( +" x ")*|( *, *" x ")*|( *; *" x ")*)"
#define GOAL    "total +([0-9]+|all)|" LIST("([0-9]+|[_*]|all)")
#define PART    "from +" LIST(NUMBER) "|to +(" GOAL ")|no +tap|pour +only"
#define PUZZLE  "(" ABC "|" LIST(NUMBER) "( +(" PART "))+)"

static const char *const patterns[] = {
    [MEANS_NOTHING] = "^ *$",
    [MEANS_HELP] = "^ *(help|\\?) *$",
    [MEANS_INFO] = "^ *info *$",
    [MEANS_CRC] = "^ *crc *$",
    [MEANS_PLAN] = "^ *" PUZZLE " *$",
    [MEANS_COUNT] = "^ *count +" PUZZLE " *$",
    [MEANS_SHOW] = "^ *show +" PUZZLE " *$",
    [MEANS_TRACE] = "^ *trace +" PUZZLE " *$",
    // Of a puzzle that matches one of those: a goal like a number with marks for its thousands.
    [MEANS_ERROR] = "^[a-z ]*[0-9][0-9 ;]*([a-z].* )?to +[1-9][0-9]{0,2}(,[0-9]{3})+ *([a-z]|$)|"
                    " to +[1-9][0-9]{0,2}( [0-9]{3})* 0[0-9]{2}( [0-9]{3})* *([b-z]|$)",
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

// Reads up to the next word. Returns the count, or -1 for a number out of range or too many.
static int read_list(const char *at, int64_t numbers[PROBLEM_POTS_MAX])
{
    int count = 0;

    for (; *(at += strspn(at, " ,;")) != '\0' && strchr("0123456789_*aA", *at) != NULL; count++) {
        const int64_t symbol = isalpha((unsigned char)*at) ? EVERY_AMOUNT : WILDCARD;
        const int64_t number = isdigit((unsigned char)*at) ? strtoll(at, NULL, 10) : symbol;

        if (count == PROBLEM_POTS_MAX || number > 1000000000) {
            return -1;
        }
        numbers[count] = number;
        at += strcspn(at, " ,;");
    }
    return count;
}

// The place after the words, or NULL.
static const char *after(const char *line, const char *words)
{
    const char *found = strcasestr(line, words);

    return found == NULL ? NULL : found + strlen(words);
}

static bool is_ambiguous(const char *line, const problem_t *problem)
{
    double as_one_number = 0;

    for (int i = 0; i < problem->pots; i++) {
        as_one_number = as_one_number * 1000 + (double)problem->goal[i];
    }
    return matches(line, MEANS_ERROR) && as_one_number <= (double)problem_largest_size(problem);
}

static bool read_goal(const char *line, problem_t *problem)
{
    const char *total = after(line, " total");
    const int count = read_list(total != NULL ? total : after(line, " to "), problem->goal);

    if (count == 1) {
        problem->wanted = total != NULL ? IN_TOTAL : IN_ANY_POT;
        return problem->goal[0] != WILDCARD;
    }
    problem->wanted = IN_EACH_POT;
    return count == problem->pots && !is_ambiguous(line, problem);
}

// The line has the right form, so its words can be found by their letters alone.
static bool read_parts(const char *line, problem_t *problem)
{
    const char *goal = after(line, " to ");
    const char *from = after(line, "from");
    const char *no_tap = after(line, "tap");
    const char *pour_only = after(line, "only");

    if (goal == NULL || after(goal, " to ") || (from && after(from, "from")) ||
        (no_tap && (pour_only || after(no_tap, "tap"))) ||
        (pour_only && after(pour_only, "only"))) {
        return false;
    }
    problem->rules = no_tap ? NO_TAP : pour_only ? POUR_ONLY : WITH_TAP;
    problem_set_usual_start(problem);
    return (from == NULL || read_list(from, problem->start) == problem->pots) &&
           read_goal(line, problem);
}

static bool read_problem(const char *line, problem_t *problem)
{
    const char *sizes = strpbrk(line, "0123456789");

    *problem = (problem_t){0};
    problem->pots = read_list(sizes, problem->size);
    if (problem->pots < 2) {
        return false;
    }
    if (sizes[strspn(sizes, "0123456789 ,;")] == '\0') {
        *problem = problem_of((triple_t){(uint32_t)problem->size[0], (uint32_t)problem->size[1],
                                         (uint32_t)problem->size[2]});
    } else if (!read_parts(line, problem)) {
        return false;
    }

    int64_t capacity = 0;

    for (int i = 0; i < problem->pots; i++) {
        if (problem->size[i] == 0 || problem->start[i] > problem->size[i]) {
            return false;
        }
        capacity += problem->size[i];
    }
    return capacity <= 4000000000;
}

meaning_t grammar_read(const char *line, problem_t *problem)
{
    for (meaning_t meaning = MEANS_NOTHING; meaning <= MEANS_TRACE; meaning++) {
        if (!matches(line, meaning)) {
            continue;
        }
        if (meaning >= MEANS_PLAN && !read_problem(line, problem)) {
            return MEANS_ERROR;
        }
        if (after(line, "all") == NULL) {
            return meaning;
        }
        return meaning >= MEANS_SHOW || after(after(line, "all"), "all") ? MEANS_ERROR : MEANS_ALL;
    }
    return MEANS_ERROR;
}

problem_t grammar_problem(const char *line)
{
    problem_t problem;

    if (grammar_read(line, &problem) < MEANS_PLAN) {
        fail_with("'%s' is no puzzle", line);
    }
    return problem;
}
