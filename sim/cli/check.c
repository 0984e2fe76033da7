#include "check.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "batch.h"
#include "client.h"
#include "query.h"
#include "replay.h"
#include "sim/text.h"

static uint64_t board_length;

static void keep_first_line(const char *line)
{
    static bool has_length;

    if (!has_length) {
        board_length = isdigit((unsigned char)line[0]) ? strtoull(line, NULL, 10) : IMPOSSIBLE;
    }
    has_length = true;
}

// The puzzle in the fewest characters, which are no more than its own line had.
static void write_puzzle(FILE *line, const request_t *request)
{
    const puzzle_t *puzzle = &request->puzzle;
    puzzle_t usual = *puzzle;

    pots_set_usual_start(&usual);

    const bool has_from = memcmp(usual.pot, puzzle->pot, sizeof usual.pot) != 0;

    for (uint8_t i = 1; i <= puzzle->pots; i++) {
        (void)fprintf(line, " %" PRIu32, puzzle->pot[i].size);
    }
    for (uint8_t i = 1; i <= puzzle->pots && has_from; i++) {
        (void)fprintf(line, "%s %" PRIu32, i == 1 ? " from" : "", puzzle->pot[i].level);
    }
    (void)fputs(request->is_abc ? "" : puzzle->goal_kind == GOAL_TOTAL ? " to total" : " to", line);
    if (puzzle->goal_kind != GOAL_EACH_POT) {
        (void)fprintf(line, " %" PRIu32, puzzle->amount);
    }
    for (uint8_t i = 1; i <= puzzle->pots && puzzle->goal_kind == GOAL_EACH_POT; i++) {
        const uint32_t goal = puzzle->pot[i].goal;

        (void)(goal == ANY_LEVEL ? fputs(" _", line) : fprintf(line, " %" PRIu32, goal));
    }
    if (puzzle->rules != RULES_TAP_AND_DRAIN) {
        (void)fputs(puzzle->rules == RULES_NO_TAP ? " no tap" : " pour only", line);
    }
}

// A puzzle that leaves no room for `count` goes without, and its moves are passed over. It is never
// one of two empty pots, whose plan could take days.
static uint64_t ask_for_length(link_t *link, const request_t *request, uint64_t known_length)
{
    char text[sizeof "count " + LINE_LENGTH_MAX] = "count";
    FILE *line = fmemopen(text, sizeof text, "a");

    if (line == NULL) {
        abort();
    }
    write_puzzle(line, request);
    (void)fclose(line);

    const char *error = client_ask(
        link, strlen(text) <= LINE_LENGTH_MAX ? text : text + strlen("count "), keep_first_line);
    static const char ruled_out[] = "error: no plan of up to ";

    if (error == NULL) {
        return board_length;
    }
    // If the board has ruled out every shorter plan, the known one is a shortest.
    if (has_prefix(error, ruled_out)) {
        const uint64_t least = strtoull(error + strlen(ruled_out), NULL, 10) + 1;

        if (known_length <= least) {
            return least;
        }
    }
    die(EXIT_REFUSED, "the board cannot settle this: %s", error);
}

noreturn void check_answer(link_t *link, char *const *words, FILE *answer)
{
    static text_line_t typed;
    row_t row;
    query_t query;
    request_t request;

    lines_join_words(words, &typed);
    row_split(&typed, &row);

    const char *error = query_from_row(&row, &query);

    if (error == NULL && query_parse(&query, &request) != STATUS_OK) { // the board has the words
        error = client_ask(link, query.text, keep_first_line);
        error = error != NULL ? error : "error: this is no puzzle";
    }
    if (error != NULL) {
        batch_refuse_words(words, error, "pots --check PUZZLE");
    }
    if (request.command != COMMAND_PLAN) {
        die(EXIT_REFUSED, "error: --check takes one puzzle such as 3 5 4, with no command or all");
    }

    const uint64_t length = replay(request.puzzle, answer);
    const uint64_t shortest = ask_for_length(link, &request, length);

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
