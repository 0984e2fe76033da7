#include "check.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "client.h"
#include "firmware/commands/parser.h"
#include "firmware/puzzle/choices.h"
#include "sim/text.h"

#define IMPOSSIBLE UINT64_MAX // as a length

enum {
    WORD_SIZE = 32, // more than any move or length
};

static uint64_t board_length;

__attribute__((format(printf, 1, 2))) static noreturn void wrong(const char *format, ...)
{
    va_list arguments;

    (void)fputs("wrong: ", stdout);
    va_start(arguments, format);
    (void)vprintf(format, arguments);
    va_end(arguments);
    client_print("");
    exit(EXIT_WRONG_ANSWER);
}

static void keep_first_line(const char *line)
{
    static bool has_length;

    if (!has_length) {
        board_length = isdigit((unsigned char)line[0]) ? strtoull(line, NULL, 10) : IMPOSSIBLE;
    }
    has_length = true;
}

// A line that leaves no room for `count` goes as it is, and its moves are passed over. Without its
// padding, no such line is one of two pots whose plan would take days.
static uint64_t ask_for_length(link_t *link, const char *puzzle)
{
    char line[sizeof "count " + LINE_LENGTH_MAX] = "count ";
    char *const start = line + strlen(line);
    char *end = start;
    const bool fits = strlen(line) + strlen(puzzle) <= LINE_LENGTH_MAX;

    for (const char *at = puzzle; *at != '\0'; at++) {
        const bool is_leading_zero =
            *at == '0' && isdigit((unsigned char)at[1]) && !isdigit((unsigned char)end[-1]);

        if (fits || !(is_leading_zero || has_prefix(at, "  "))) {
            *end++ = *at;
        }
    }

    const char *error =
        client_ask(link, end - line <= LINE_LENGTH_MAX ? line : start, keep_first_line);

    if (error != NULL) {
        die(EXIT_REFUSED, "the board cannot settle this: %s", error);
    }
    return board_length;
}

// In capitals, and without the blanks of POUR (2, 1). Returns false at the file's end.
static bool read_word(FILE *file, char word[WORD_SIZE])
{
    size_t length = 0;

    memset(word, 0, WORD_SIZE);
    for (int next = 0; length < WORD_SIZE - 1 && (next = text_read(file)) != EOF;) {
        if (next == '\0') {
            die(EXIT_REFUSED, "error: the answer is UTF-16 or binary; save it as UTF-8 text");
        }
        if (isblank(next) && length != 0 &&
            matches_pattern(word, "^(FILL|DROP|POUR)($|\\(([0-9],?){0,2}$)")) {
            continue;
        }
        if (!isspace(next) && next != ';' && (next != ',' || strchr(word, '(') != NULL)) {
            word[length++] = (char)(isprint(next) ? toupper(next) : '?');
        } else if (length != 0) {
            break;
        }
        if (next == ')') {
            break;
        }
    }
    return length != 0;
}

// With nothing to rule a move out, the choices are all that the puzzle allows.
static bool is_allowed(const puzzle_t *puzzle, move_t move)
{
    const uint8_t all = (uint8_t)((1U << puzzle->pots) - 1);
    choices_t choices;

    choices_start(&choices, puzzle->rules, (pot_sets_t){all, all, all}, RANK_NONE);
    while (choices_next(&choices)) {
        if (move_of_rank[choices.rank] == move) {
            return true;
        }
    }
    return false;
}

static void make_move(puzzle_t *puzzle, const char *word, uint64_t number)
{
    if (!matches_pattern(word, "^((FILL|DROP)\\([0-9]\\)|POUR\\([0-9],[0-9]\\))$")) {
        wrong("'%s' is no move, at move %" PRIu64, word, number);
    }

    const uint8_t first = (uint8_t)(word[strlen("POUR(")] - '0');
    const uint8_t last = (uint8_t)(word[strlen(word) - 2] - '0');
    const move_t move = MOVE(word[0] == 'F' ? OUTSIDE : first, word[0] == 'D' ? OUTSIDE : last);

    if (first == OUTSIDE || last == OUTSIDE || !is_allowed(puzzle, move)) {
        wrong("this puzzle does not allow %s, at move %" PRIu64, word, number);
    }
    puzzle_make_move(puzzle, move);
}

// Returns the answer's length, if it has no fault that shows without the board.
static uint64_t replay(puzzle_t *puzzle, FILE *answer)
{
    char word[WORD_SIZE];
    char stated[WORD_SIZE] = "";
    uint64_t moves = 0;
    bool more = read_word(answer, word);

    if (strcmp(word, "IMPOSSIBLE") == 0) {
        if (read_word(answer, word)) {
            wrong("'%s' follows impossible", word);
        }
        return IMPOSSIBLE;
    }
    if (matches_pattern(word, "^[0-9]+$")) {
        memcpy(stated, word, sizeof stated);
        more = read_word(answer, word);
    }
    for (; more; more = read_word(answer, word)) {
        make_move(puzzle, word, ++moves);
    }
    if (stated[0] != '\0' && strtoull(stated, NULL, 10) != moves) {
        wrong("K is given as %s, but the number of moves is %" PRIu64, stated, moves);
    }
    if (!puzzle_goal_holds(puzzle)) {
        char litres[POTS_MAX * sizeof " 1000000000"] = "";

        for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
            (void)sprintf(strchr(litres, '\0'), " %" PRIu32, pot->level);
        }
        wrong("the goal is not reached; the pots end with%s litres", litres);
    }
    return moves;
}

noreturn void check_answer(link_t *link, const query_t *query, FILE *answer)
{
    line_t line = {0};
    request_t request;

    memcpy(line.text, query->text, sizeof line.text);
    if (parse_line(&line, &request) != STATUS_OK) { // the board has the words for it
        const char *error = client_ask(link, query->text, keep_first_line);

        die(EXIT_REFUSED, "%s", error != NULL ? error : "error: this is no puzzle");
    }
    if (request.command != COMMAND_PLAN) {
        die(EXIT_REFUSED, "error: --check takes one puzzle such as 3 5 4, with no command or all");
    }

    const uint64_t length = replay(&request.puzzle, answer);
    const uint64_t shortest = ask_for_length(link, query->text);

    if (length == shortest) {
        client_print(length == IMPOSSIBLE ? "right: there is no plan"
                                          : "right: it is a shortest plan");
        exit(EXIT_ANSWERED);
    }
    if (length == IMPOSSIBLE) {
        wrong("it is not impossible; the shortest plan's length is %" PRIu64, shortest);
    }
    if (length < shortest) {
        die(EXIT_BOARD_FAILED, "the answer works, and beats the board's; check its firmware");
    }
    wrong("it is longer than the shortest plan by %" PRIu64 ": %" PRIu64 " moves, not %" PRIu64,
          length - shortest, length, shortest);
}
