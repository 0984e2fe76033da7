#include "judge.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "grammar.h"
#include "testing.h"

enum {
    COLUMNS = 80,
};

// A reply that is being read line by line.
typedef struct {
    const char *question;
    const char *rest;
    char line[COLUMNS + 1];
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

static int move_named(const reader_t *reader, const char *name)
{
    int move = 0;

    while (move < ORACLE_MOVES && strcmp(name, oracle_move_names[move]) != 0) {
        move++;
    }
    require(reader, move < ORACLE_MOVES, "a move");
    return move;
}

static void judge_length(reader_t *reader, answer_t answer)
{
    char expected[COLUMNS] = "impossible";

    if (answer.possible) {
        (void)snprintf(expected, sizeof expected, "%" PRIu64, answer.length);
    }
    require(reader, strcmp(next_line(reader), expected) == 0, expected);
}

static void judge_moves(reader_t *reader, triple_t query, answer_t answer)
{
    uint32_t litres[2] = {0, 0};

    for (uint64_t step = 0; step < answer.length; step++) {
        const int move = move_named(reader, next_line(reader));

        require(reader, step != 0 || move == answer.first_move, "the other first move");
        oracle_apply(query, litres, move);
    }
    require(reader, !answer.possible || litres[0] == query.c || litres[1] == query.c, "C in a pot");
}

// Reads "4 [####.]", and returns the place after it.
static const char *judge_pot(const reader_t *reader, const char *at, uint32_t litres, uint32_t size)
{
    char *bar = NULL;

    require(reader, strtoull(at, &bar, 10) == litres && starts_with(bar, " ["), "other litres");
    bar += 2;

    const size_t filled = strspn(bar, "#");
    const size_t cells = filled + strspn(bar + filled, ".");
    const int64_t error = (int64_t)(filled * size) - (int64_t)(litres * cells);

    require(reader, bar[cells] == ']' && llabs(error) < size, "a bar true to within a cell");
    require(reader, (filled == 0) == (litres == 0), "an empty bar for an empty pot alone");
    require(reader, (filled == cells) == (litres == size), "a full bar for a full pot alone");
    return bar + cells + 1;
}

static void judge_table(reader_t *reader, triple_t query, answer_t answer)
{
    const char *heading = next_line(reader);
    const char *second_title = strstr(heading, "pot 2");
    uint32_t litres[2] = {0, 0};
    ptrdiff_t first_ends[2] = {0, 0};

    require(reader, strstr(heading, "step  move       pot 1") && second_title, "the heading");
    for (uint64_t step = 1; step <= answer.length; step++) {
        const char *row = next_line(reader);
        char *after_step = NULL;
        char name[COLUMNS + 1] = "";
        int taken = 0;

        require(reader, strtoull(row, &after_step, 10) == step, "the step's number");
        require(reader, sscanf(after_step, "%80s%n", name, &taken) == 1, "a move");
        oracle_apply(query, litres, move_named(reader, name));

        const char *middle = judge_pot(reader, after_step + taken, litres[0], query.a);
        const char *end = judge_pot(reader, middle, litres[1], query.b);

        if (step == 1) {
            first_ends[0] = middle - row;
            first_ends[1] = end - row;
        }
        require(reader, middle - row == first_ends[0] && end - row == first_ends[1], "alignment");
        require(reader, second_title == middle + 2 && *end == '\0', "pot 2 under its title");
    }

    const reader_t last = *reader;
    const int pot = litres[0] == query.c ? 0 : 1;
    const size_t caret = strspn(next_line(reader), " ");
    char pointer[COLUMNS];

    (void)snprintf(pointer, sizeof pointer, "^ pot %d holds %u", pot + 1, query.c);
    require(reader, litres[pot] == query.c && strcmp(reader->line + caret, pointer) == 0, pointer);
    require(reader, strtoull(last.line + caret, NULL, 10) == query.c, "the caret under C");
}

static void judge_show(reader_t *reader, triple_t query, answer_t answer)
{
    char why[COLUMNS] = "neither pot";

    if (answer.length != 0) {
        judge_table(reader, query, answer);
    } else if (answer.possible) {
        require(reader, starts_with(next_line(reader), "no moves"), "no moves");
    } else {
        if (query.c <= larger(query.a, query.b)) {
            (void)snprintf(why, sizeof why, "%u is not a multiple of %u,", query.c,
                           oracle_gcd(query.a, query.b));
        }
        require(reader, starts_with(next_line(reader), "impossible") && strstr(reader->line, why),
                why);
    }
}

void judge_error(const char *words, const char *reply)
{
    if (!starts_with(reply, "error: ") || occurrences(reply, "\n") != 1 ||
        !ends_with(reply, "\r\n") || strstr(reply, words) == NULL) {
        fail_with("expected one error line with '%s', not '%.200s'", words, reply);
    }
}

void judge_reply(const char *line, const char *reply)
{
    reader_t reader = {.question = line, .rest = reply};
    triple_t query = {0};
    const meaning_t meaning = grammar_read(line, &query);
    const answer_t answer = meaning >= MEANS_PLAN ? oracle_solve(query) : (answer_t){0};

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
    case MEANS_PLAN:
        judge_length(&reader, answer);
        judge_moves(&reader, query, answer);
        break;
    case MEANS_COUNT:
        judge_length(&reader, answer);
        break;
    case MEANS_SHOW:
        judge_show(&reader, query, answer);
        break;
    }
    require(&reader, *reader.rest == '\0', "the end of the reply");
}
