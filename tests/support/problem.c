#include "problem.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "testing.h"

enum {
    TEXT_SIZE = 256, // more than three lists of the largest numbers
};

static int64_t sum(const problem_t *problem, const int64_t numbers[])
{
    int64_t total = 0;

    for (int i = 0; i < problem->pots; i++) {
        total += numbers[i];
    }
    return total;
}

static int largest_index(const problem_t *problem)
{
    int largest = 0;

    for (int i = 0; i < problem->pots; i++) {
        largest = problem->size[i] > problem->size[largest] ? i : largest;
    }
    return largest;
}

int64_t problem_largest_size(const problem_t *problem)
{
    return problem->size[largest_index(problem)];
}

bool problem_has_two_empty_pots_and_a_tap(const problem_t *problem)
{
    return problem->pots == 2 && problem->rules == WITH_TAP && sum(problem, problem->start) == 0;
}

problem_t problem_of(triple_t triple)
{
    return (problem_t){.pots = 2, .size = {triple.a, triple.b}, .goal = {triple.c}};
}

void problem_set_usual_start(problem_t *problem)
{
    for (int i = 0; i < problem->pots; i++) {
        const bool full = problem->rules != WITH_TAP && i == largest_index(problem);

        problem->start[i] = full ? problem->size[i] : 0;
    }
}

bool problem_has_usual_start(const problem_t *problem)
{
    problem_t usual = *problem;

    problem_set_usual_start(&usual);
    return memcmp(usual.start, problem->start, sizeof usual.start) == 0;
}

void problem_apply(const problem_t *problem, int64_t levels[], step_t step)
{
    const int from = step.from - 1;
    const int to = step.to - 1;

    if (step.from == 0) {
        levels[to] = problem->size[to];
    } else if (step.to == 0) {
        levels[from] = 0;
    } else {
        const int64_t room = problem->size[to] - levels[to];
        const int64_t poured = levels[from] < room ? levels[from] : room;

        levels[from] -= poured;
        levels[to] += poured;
    }
}

bool problem_is_met(const problem_t *problem, const int64_t levels[])
{
    int holding_first = 0;
    int as_asked = 0;

    for (int i = 0; i < problem->pots; i++) {
        holding_first += levels[i] == problem->goal[0];
        as_asked += levels[i] == problem->goal[i] || problem->goal[i] == WILDCARD;
    }
    if (problem->wanted == IN_TOTAL) {
        return sum(problem, levels) == problem->goal[0];
    }
    return problem->wanted == IN_ANY_POT ? holding_first != 0 : as_asked == problem->pots;
}

int problem_steps(const problem_t *problem, step_t steps[STEPS_MAX])
{
    int count = 0;

    for (int to = 1; to <= problem->pots && problem->rules == WITH_TAP; to++) {
        steps[count++] = (step_t){0, to};
    }
    for (int from = 1; from <= problem->pots && problem->rules != POUR_ONLY; from++) {
        steps[count++] = (step_t){from, 0};
    }
    for (int pair = 0; pair < problem->pots * problem->pots; pair++) {
        const step_t step = {pair / problem->pots + 1, pair % problem->pots + 1};

        if (step.from != step.to) {
            steps[count++] = step;
        }
    }
    return count;
}

const char *step_name(step_t step)
{
    static char name[TEXT_SIZE];

    if (step.from != 0 && step.to != 0) {
        (void)snprintf(name, sizeof name, "POUR(%d,%d)", step.from, step.to);
    } else {
        (void)snprintf(name, sizeof name, "%s(%d)", step.to ? "FILL" : "DROP", step.from + step.to);
    }
    return name;
}

static void write_list(FILE *text, const char *words, const int64_t numbers[], int count)
{
    (void)fputs(words, text);
    for (int i = 0; i < count; i++) {
        if (numbers[i] < 0) {
            (void)fputs(numbers[i] == WILDCARD ? " _" : " all", text);
        } else {
            (void)fprintf(text, " %" PRId64, numbers[i]);
        }
    }
}

const char *problem_line(const problem_t *problem)
{
    static const char *const rules[RULE_SETS] = {"", " no tap", " pour only"};
    static char line[TEXT_SIZE];
    FILE *text = fmemopen(line, sizeof line, "w");

    write_list(text, "", problem->size, problem->pots);
    if (!problem_has_usual_start(problem)) {
        write_list(text, " from", problem->start, problem->pots);
    }
    write_list(text, problem->wanted == IN_TOTAL ? " to total" : " to", problem->goal,
               problem->wanted == IN_EACH_POT ? problem->pots : 1);
    (void)fputs(rules[problem->rules], text);
    assert_int_equal(fclose(text), 0);
    return line + 1;
}

void problem_walk(const problem_t *problem, uint32_t moves, int64_t levels[])
{
    step_t steps[STEPS_MAX];
    const uint32_t count = (uint32_t)problem_steps(problem, steps);

    memcpy(levels, problem->start, sizeof problem->start);
    for (uint32_t left = moves; left != 0; left--) {
        problem_apply(problem, levels, steps[random_between(0, count - 1)]);
    }
}

problem_t random_problem(int pots, uint32_t size_max)
{
    problem_t problem = {.pots = pots};
    int64_t levels[PROBLEM_POTS_MAX] = {0};

    problem.rules = (rule_set_t)random_between(0, RULE_SETS - 1);
    problem.wanted = (wanted_t)random_between(0, GOAL_KINDS - 1);
    for (int i = 0; i < pots; i++) {
        problem.size[i] = random_between(1, size_max);
        problem.start[i] = random_between(0, (uint32_t)problem.size[i]);
    }
    if (random_between(0, 1)) {
        problem_set_usual_start(&problem);
    }
    problem_walk(&problem, random_of_any_size(60), levels);
    for (int i = 0; i < pots; i++) {
        if (random_between(0, 2) == 0) {
            levels[i] = random_between(0, (uint32_t)problem.size[i] + (random_between(0, 9) == 0));
        }
        problem.goal[i] = random_between(0, 4) == 0 ? WILDCARD : levels[i];
    }
    if (problem.wanted != IN_EACH_POT) {
        problem.goal[0] = problem.wanted == IN_TOTAL ? sum(&problem, levels) : levels[pots - 1];
    }
    return problem;
}

problem_t random_problem_of_one_amount(int pots, uint32_t size_max)
{
    problem_t problem = random_problem(pots, size_max);
    const uint32_t pot = random_between(0, (uint32_t)pots - 1);

    problem.rules = WITH_TAP;
    problem.wanted = random_between(0, 1) ? IN_ANY_POT : IN_EACH_POT;
    for (int i = 0; i < pots; i++) {
        problem.goal[i] = WILDCARD;
    }
    problem.goal[problem.wanted == IN_ANY_POT ? 0 : pot] =
        random_between(0, (uint32_t)problem.size[pot]);
    return problem;
}

problem_t random_hard_problem(int pots, uint32_t size_max)
{
    problem_t problem = random_problem(pots, size_max);
    const uint32_t at_an_end = random_between(0, (uint32_t)pots - 1);

    problem.rules = WITH_TAP;
    problem.wanted = random_between(0, 3) == 0 ? IN_TOTAL : IN_EACH_POT;
    for (int i = 0; i < pots; i++) {
        problem.goal[i] = random_between(0, (uint32_t)problem.size[i]);
        problem.goal[i] = random_between(0, 5) == 0 ? WILDCARD : problem.goal[i];
    }
    problem.goal[at_an_end] = random_between(0, 1) * problem.size[at_an_end];
    if (problem.wanted == IN_TOTAL) {
        problem.goal[0] = random_between(0, (uint32_t)sum(&problem, problem.size));
    }
    if (random_between(0, 1)) {
        problem_set_usual_start(&problem);
    }
    return problem;
}

bool problem_has_a_tap_and_one_amount(const problem_t *problem)
{
    int named = 0;

    for (int i = 0; i < problem->pots; i++) {
        named += problem->goal[i] != WILDCARD;
    }
    return problem->rules == WITH_TAP &&
           (problem->wanted == IN_ANY_POT || (problem->wanted == IN_EACH_POT && named == 1));
}

problem_t random_problem_for_a_line(int pots, uint32_t size_max)
{
    const problem_t small = random_problem(pots, size_max);

    return problem_scaled(small, random_of_any_size(pots > 4 ? 9 : pots == 4 ? 99 : 999));
}

problem_t random_problem_of_shape(int pots, uint32_t size_max, const char *shape, rule_set_t rules)
{
    problem_t problem = {.pots = pots, .rules = rules, .wanted = IN_EACH_POT};
    const int rotation = (int)random_between(0, (uint32_t)pots - 1);

    for (uint32_t divisor = 0; divisor != 1;) {
        divisor = 0;
        for (int i = 0; i < pots; i++) {
            problem.size[i] = random_between(2, size_max);
            divisor = oracle_gcd(divisor, (uint32_t)problem.size[i]);
        }
    }
    problem_set_usual_start(&problem);
    if (strcmp(shape, "x") == 0) {
        problem.wanted = IN_ANY_POT;
        problem.goal[0] = random_between(1, (uint32_t)problem_largest_size(&problem) - 1);
        return problem;
    }
    problem.goal[0] = random_between(1, (uint32_t)sum(&problem, problem.size) - 1);
    if (strcmp(shape, "total") == 0) {
        problem.wanted = IN_TOTAL;
        return problem;
    }
    for (int i = 0; i < pots; i++) {
        const char entry = shape[(i + rotation) % pots];
        const int64_t partly_full = random_between(1, (uint32_t)problem.size[i] - 1);

        problem.goal[i] = entry == 'x' ? partly_full : entry == '0' ? 0 : WILDCARD;
    }
    return problem;
}

problem_t problem_scaled(problem_t problem, int64_t factor)
{
    for (int i = 0; i < problem.pots; i++) {
        problem.size[i] *= factor;
        problem.start[i] *= factor;
        problem.goal[i] *= problem.goal[i] == WILDCARD ? 1 : factor;
    }
    return problem;
}

bool problem_next_goal(problem_t *problem)
{
    int64_t *goal = problem->goal;

    if (problem->wanted == IN_EACH_POT) {
        for (int i = 0; i < problem->pots; i++) {
            if (goal[i]++ < problem->size[i]) {
                return true;
            }
            goal[i] = WILDCARD;
        }
        problem->wanted = IN_ANY_POT;
        goal[0] = 0;
        return false;
    }
    if (goal[0]++ == sum(problem, problem->size)) {
        problem->wanted = problem->wanted == IN_ANY_POT ? IN_TOTAL : IN_EACH_POT;
        for (int i = 0; i < problem->pots; i++) {
            goal[i] = problem->wanted == IN_TOTAL ? 0 : WILDCARD;
        }
    }
    return true;
}

// Counts through each pot's starting level and size. False after the last.
static bool next_pots(problem_t *problem, int64_t size_max)
{
    for (int i = 0; i < problem->pots; i++) {
        if (problem->start[i]++ < problem->size[i]) {
            return true;
        }
        problem->start[i] = 0;
        if (problem->size[i]++ < size_max) {
            return true;
        }
        problem->size[i] = 1;
    }
    return false;
}

uint32_t for_every_problem(int pots, int64_t size_max, void (*check)(const problem_t *problem))
{
    uint32_t count = 0;

    for (rule_set_t rules = WITH_TAP; rules < RULE_SETS; rules++) {
        problem_t problem = {.pots = pots, .rules = rules, .size = {1, 1, 1, 1, 1, 1}};

        do {
            do {
                check(&problem);
                count++;
            } while (problem_next_goal(&problem));
        } while (next_pots(&problem, size_max));
    }
    return count;
}
