#include "judge.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "grammar.h"
#include "oracle.h"
#include "testing.h"

enum {
    COLUMNS = 80,
};

// A reply that is being read line by line.
typedef struct {
    const char *question;
    const char *rest;
    char line[COLUMNS + 1];

    problem_t problem;
    solution_t solution;
    int64_t levels[PROBLEM_POTS_MAX]; // after the moves read so far
} reader_t;

static void require(const reader_t *reader, bool holds, const char *what)
{
    if (!holds) {
        fail_with("the reply to '%s', at '%s': expected %s", reader->question, reader->line, what);
    }
}

static const char *next_line(reader_t *reader)
{
    const size_t length = strcspn(reader->rest, "\r\n");

    require(reader, starts_with(reader->rest + length, "\r\n"), "another line");
    require(reader, length <= COLUMNS, "at most 80 columns");
    memcpy(reader->line, reader->rest, length);
    reader->line[length] = '\0';
    reader->rest += length + 2;
    require(reader, !starts_with(reader->line, "> ") && !starts_with(reader->line, "pots "),
            "no line like a prompt or a banner");
    return reader->line;
}

static step_t allowed_step_named(const reader_t *reader, const char *name)
{
    step_t steps[STEPS_MAX];
    const int count = problem_steps(&reader->problem, steps);

    for (int i = 0; i < count; i++) {
        if (strcmp(name, step_name(steps[i])) == 0) {
            return steps[i];
        }
    }
    fail_with("the reply to '%s' has '%s', which is no allowed move", reader->question, name);
}

// Makes the move of that name, which must be the oracle's as far as that knows the plan.
static void judge_move(reader_t *reader, uint64_t index, const char *name)
{
    const solution_t *solution = &reader->solution;
    step_t step = solution->first_step;

    if (index != 0) {
        step = solution->steps != NULL ? solution->steps[index] : allowed_step_named(reader, name);
    }
    require(reader, strcmp(name, step_name(step)) == 0, "another move");
    problem_apply(&reader->problem, reader->levels, step);
}

static void judge_length(reader_t *reader, const char *text)
{
    char expected[COLUMNS] = "impossible";

    if (reader->solution.possible) {
        (void)snprintf(expected, sizeof expected, "%" PRIu64, reader->solution.length);
    }
    require(reader, strcmp(text, expected) == 0, expected);
}

static void judge_end(const reader_t *reader)
{
    require(reader, !reader->solution.possible || problem_is_met(&reader->problem, reader->levels),
            "the goal");
}

static void judge_moves(reader_t *reader)
{
    for (uint64_t index = 0; index < reader->solution.length; index++) {
        judge_move(reader, index, next_line(reader));
    }
    judge_end(reader);
}

void judge_by_replay(const char *line, const char *reply)
{
    reader_t reader = {.question = line, .rest = reply};

    if (starts_with(reply, "impossible")) {
        judge_reply(line, reply);
        return;
    }
    assert_int_equal(grammar_read(line, &reader.problem), MEANS_PLAN);
    memcpy(reader.levels, reader.problem.start, sizeof reader.levels);
    for (uint64_t left = strtoull(next_line(&reader), NULL, 10); left != 0; left--) {
        problem_apply(&reader.problem, reader.levels,
                      allowed_step_named(&reader, next_line(&reader)));
    }
    require(&reader, *reader.rest == '\0' && problem_is_met(&reader.problem, reader.levels),
            "the goal");
}

// Within a cell, but a tiny pot may have two.
static bool is_to_scale(size_t cells, int64_t litres, double scale)
{
    const double exact = (double)litres / scale;

    return (double)cells > exact - 1 && ((double)cells < exact + 1 || cells == 2);
}

// The scale is that of the largest pot, whose bar is the longest.
static double litres_in_a_cell(const problem_t *problem, const char *row)
{
    size_t longest = 1;

    for (; (row = strchr(row, '[')) != NULL; row++) {
        longest = strspn(row + 1, "#.") > longest ? strspn(row + 1, "#.") : longest;
    }
    return (double)problem_largest_size(problem) / (double)longest;
}

// Reads "4 [####.]", and returns the place after it.
static const char *judge_pot(const reader_t *reader, const char *at, int64_t litres, int64_t size,
                             double scale)
{
    char *bar = NULL;

    require(reader, strtoll(at, &bar, 10) == litres && starts_with(bar, " ["), "other litres");
    bar += 2;

    const size_t filled = strspn(bar, "#");
    const size_t cells = filled + strspn(bar + filled, ".");

    require(reader, bar[cells] == ']', "the bar's end");
    require(reader, is_to_scale(cells, size, scale), "a bar to scale");
    require(reader, filled == cells || is_to_scale(filled, litres, scale), "water to scale");
    require(reader, (filled == 0) == (litres == 0), "an empty bar for an empty pot alone");
    require(reader, (filled == cells) == (litres == size), "a full bar for a full pot alone");
    return bar + cells + 1;
}

// Where no bars fit, the litres end under the end of their title, or beyond it.
static void judge_row_without_bars(const reader_t *reader, const char *at, const char *heading)
{
    const problem_t *problem = &reader->problem;
    int width_with_bars = (int)strlen("step  POUR(1,2)");

    for (int i = 0; i < problem->pots; i++) {
        const int digits = snprintf(NULL, 0, "%" PRId64, problem->size[i]);
        char *end = NULL;

        require(reader, *at == ' ' && strtoll(at, &end, 10) == reader->levels[i], "other litres");
        require(reader,
                starts_with(heading + (end - reader->line) - (digits > 5 ? digits : 5),
                            (const char[]){'p', 'o', 't', ' ', (char)('1' + i), '\0'}),
                "a pot under its title");
        width_with_bars += digits + (int)strlen(problem->size[i] > 1 ? "  [..]" : "  [.]");
        at = end;
    }
    require(reader, *at == '\0', "the end of the row");
    require(reader, width_with_bars >= COLUMNS, "bars, as they fit");
}

static void judge_row(reader_t *reader, uint64_t step, const char *heading)
{
    const problem_t *problem = &reader->problem;
    const char *row = next_line(reader);
    char *after_step = NULL;
    char name[COLUMNS + 1] = "";
    int taken = 0;

    require(reader, strtoull(row, &after_step, 10) == step, "the step's number");
    require(reader, starts_with(heading + (after_step - row), "  move "),
            "steps under their title");
    require(reader, sscanf(after_step, "%80s%n", name, &taken) == 1, "a move");
    judge_move(reader, step - 1, name);

    const double scale = litres_in_a_cell(problem, row);
    const char *at = after_step + taken;

    if (strchr(row, '[') == NULL) {
        judge_row_without_bars(reader, at, heading);
        return;
    }
    for (int i = 0; i < problem->pots; i++) {
        const int digits = snprintf(NULL, 0, "%" PRId64, problem->size[i]);
        const char title[] = {'p', 'o', 't', ' ', (char)('1' + i), '\0'};

        require(reader, strstr(heading, title) == heading + (strstr(at, " [") - digits - row),
                "a pot under its title");
        at = judge_pot(reader, at, reader->levels[i], problem->size[i], scale);
    }
    require(reader, *at == '\0', "the end of the row");
}

static void judge_table(reader_t *reader)
{
    char heading[COLUMNS + 1];

    memcpy(heading, next_line(reader), sizeof heading);
    require(reader, starts_with(heading + strspn(heading, " "), "step  move  "), "the heading");
    for (uint64_t step = 1; step <= reader->solution.length; step++) {
        judge_row(reader, step, heading);
    }
    judge_end(reader);
    require(reader, starts_with(next_line(reader), "goal reached at step "), "the closing line");
    require(reader, strtoull(strrchr(reader->line, ' '), NULL, 10) == reader->solution.length,
            "the last step's number");
}

static void judge_rules_and_start(reader_t *reader)
{
    static const char *const rules[RULE_SETS] = {"a tap and a drain", "no tap", "pour only"};
    const problem_t *problem = &reader->problem;
    char *at = reader->line + strlen("start:");

    require(reader, strstr(next_line(reader), rules[problem->rules]), rules[problem->rules]);
    require(reader, starts_with(next_line(reader), "start:"), "the start");
    for (int i = 0; i < problem->pots; i++) {
        require(reader, *at == ' ' && strtoll(at, &at, 10) == problem->start[i], "another start");
    }
}

static void judge_why_abc_is_impossible(const reader_t *reader)
{
    const uint32_t a = (uint32_t)reader->problem.size[0];
    const uint32_t b = (uint32_t)reader->problem.size[1];
    const uint32_t c = (uint32_t)reader->problem.goal[0];
    char why[COLUMNS] = "neither pot";

    if (c <= larger(a, b)) {
        (void)snprintf(why, sizeof why, "%u is not a multiple of %u,", c, oracle_gcd(a, b));
    }
    require(reader, strstr(reader->line, why), why);
}

static void judge_show(reader_t *reader, bool is_abc)
{
    if (!is_abc) {
        judge_rules_and_start(reader);
    }
    if (reader->solution.length != 0) {
        judge_table(reader);
    } else if (reader->solution.possible) {
        require(reader, starts_with(next_line(reader), "no moves"), "no moves");
    } else {
        require(reader, starts_with(next_line(reader), "impossible: "), "impossible, and why");
        if (is_abc) {
            judge_why_abc_is_impossible(reader);
        }
    }
}

static uint32_t unit_of(const problem_t *problem)
{
    uint32_t unit = (uint32_t)problem->size[0];

    for (int i = 0; i < problem->pots; i++) {
        unit =
            oracle_gcd(oracle_gcd(unit, (uint32_t)problem->size[i]), (uint32_t)problem->start[i]);
    }
    return unit;
}

static void judge_every_amount(reader_t *reader)
{
    problem_t *problem = &reader->problem;
    int64_t *amount = problem->goal;
    int64_t capacity = 0;
    char closing[COLUMNS] = "hardest: none";
    int64_t longest = -1;

    while (*amount != EVERY_AMOUNT) {
        amount++;
    }
    for (int i = 0; i < problem->pots; i++) {
        capacity += problem->size[i];
    }

    const int64_t most[GOAL_KINDS] = {[IN_ANY_POT] = problem_largest_size(problem),
                                      [IN_TOTAL] = capacity < 1000000000 ? capacity : 1000000000,
                                      [IN_EACH_POT] = problem->size[amount - problem->goal]};

    for (*amount = 0; *amount <= most[problem->wanted]; *amount += unit_of(problem)) {
        char *rest = NULL;

        require(reader, strtoll(next_line(reader), &rest, 10) == *amount && *rest == ' ', "a row");
        reader->solution = oracle_solve(problem);
        judge_length(reader, rest + 1);
        if (reader->solution.possible && (int64_t)reader->solution.length > longest) {
            longest = (int64_t)reader->solution.length;
            (void)snprintf(closing, sizeof closing, "hardest: %" PRId64 ", in %" PRId64 " move",
                           *amount, longest);
        }
    }
    require(reader, starts_with(next_line(reader), closing), closing);
}

uint32_t judge_refusal(const char *line, const char *reply)
{
    static const char claim[] = "error: no plan of up to ";
    problem_t problem;

    judge_error(claim, reply);
    assert_in_range(grammar_read(line, &problem), MEANS_PLAN, MEANS_SHOW);
    judge_error("memory", reply);

    const uint32_t ruled_out = (uint32_t)strtoul(reply + strlen(claim), NULL, 10);

    assert_true(ruled_out != 0);
    if (oracle_has_plan_within(&problem, ruled_out)) {
        fail_with("'%s' has a plan, although: %s", line, reply);
    }
    return ruled_out;
}

void judge_error(const char *words, const char *reply)
{
    if (!starts_with(reply, "error: ") || occurrences(reply, "\n") != 1 ||
        strlen(reply) > COLUMNS + 2 || !ends_with(reply, "\r\n") || strstr(reply, words) == NULL) {
        fail_with("expected one error line with '%s', not '%.200s'", words, reply);
    }
}

static bool is_classic(const problem_t *problem)
{
    return problem_has_two_empty_pots_and_a_tap(problem) && problem->wanted == IN_ANY_POT &&
           problem_largest_size(problem) <= CLASSIC_MAX;
}

void judge_reply(const char *line, const char *reply)
{
    reader_t reader = {.question = line, .rest = reply};
    meaning_t meaning = grammar_read(line, &reader.problem);

    if (meaning == MEANS_TRACE && !is_classic(&reader.problem)) {
        meaning = MEANS_ERROR;
    }
    if (meaning >= MEANS_PLAN && meaning != MEANS_ALL) {
        reader.solution = oracle_solve(&reader.problem);
        memcpy(reader.levels, reader.problem.start, sizeof reader.levels);
    }
    switch (meaning) {
    case MEANS_ERROR:
        require(&reader, starts_with(next_line(&reader), "error: "), "an error");
        break;
    case MEANS_NOTHING:
        break;
    case MEANS_HELP:
    case MEANS_INFO:
        require(&reader, starts_with(reply, meaning == MEANS_HELP ? "A B C" : "version"), "text");
        while (*reader.rest != '\0') {
            next_line(&reader);
        }
        break;
    case MEANS_CRC:
        require(&reader, strtoul(next_line(&reader), NULL, 10) <= UINT16_MAX, "16 bits");
        break;
    case MEANS_PLAN:
        judge_length(&reader, next_line(&reader));
        judge_moves(&reader);
        break;
    case MEANS_COUNT:
        judge_length(&reader, next_line(&reader));
        break;
    case MEANS_TRACE:
        judge_trace(&reader.problem, reply);
        while (*reader.rest != '\0') {
            next_line(&reader);
        }
        break;
    case MEANS_ALL:
        judge_every_amount(&reader);
        break;
    case MEANS_SHOW:
        judge_show(&reader, strcasestr(line, " to ") == NULL);
        break;
    }
    require(&reader, *reader.rest == '\0', "the end of the reply");
}
