#include "check.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "batch.h"
#include "client.h"
#include "firmware/commands/error_words.h"
#include "sim/check/replay.h"
#include "sim/text.h"
#include "wording.h"

static uint64_t board_length;

static void keep_first_line(const char *line)
{
    static bool has_length;

    if (!has_length) {
        board_length = isdigit((unsigned char)line[0]) ? strtoull(line, NULL, 10) : IMPOSSIBLE;
    }
    has_length = true;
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

    if (error == NULL) {
        return board_length;
    }
    // If the board has ruled out every shorter plan, the known one is a shortest.
    if (has_prefix(error, WORDS_ERROR WORDS_RULED_OUT)) {
        const uint64_t least = strtoull(error + strlen(WORDS_ERROR WORDS_RULED_OUT), NULL, 10) + 1;

        if (known_length <= least) {
            return least;
        }
    }
    die(EXIT_REFUSED, "the board cannot settle this: %s", error);
}

static exit_status_t print_comparison(const verdict_t *verdict, uint64_t shortest)
{
    const uint64_t length = verdict->length;

    if (length == shortest) {
        (void)printf("right: %s",
                     length == IMPOSSIBLE ? "there is no plan" : "it is a shortest plan");
        return EXIT_ANSWERED;
    }
    if (length < shortest) {
        die(EXIT_BOARD_FAILED, "the answer works, and beats the board's; check its firmware");
    }
    if (length == IMPOSSIBLE) {
        (void)printf("%s: it is not impossible; the shortest plan's length is %" PRIu64,
                     verdict->is_in_doubt ? "unreadable" : "wrong", shortest);
        return verdict->is_in_doubt ? EXIT_UNREADABLE_ANSWER : EXIT_WRONG_ANSWER;
    }
    (void)printf("wrong: it is longer than the shortest plan by %" PRIu64 ": %" PRIu64
                 " moves, not %" PRIu64,
                 length - shortest, length, shortest);
    return EXIT_WRONG_ANSWER;
}

exit_status_t check_answer(link_t *link, char *const *words, bool only_states)
{
    const query_t query = batch_read_words(link, words, "pots --check PUZZLE");

    if (!query.is_valid || query.request.command != COMMAND_PLAN) {
        die(EXIT_REFUSED, "error: --check takes one puzzle such as 3 5 4, with no command or all");
    }

    const verdict_t verdict = replay_answer(&query.request.puzzle, stdin, only_states);
    exit_status_t status =
        verdict.kind == VERDICT_WRONG ? EXIT_WRONG_ANSWER : EXIT_UNREADABLE_ANSWER;

    check_input();
    if (verdict.kind == VERDICT_NOT_TEXT) {
        die(EXIT_REFUSED, "error: %s", verdict.why);
    }
    if (verdict.kind == VERDICT_NO_FAULT) {
        status = print_comparison(&verdict, ask_for_length(link, &query.request, verdict.length));
    } else {
        (void)printf("%s: %s", verdict.kind == VERDICT_WRONG ? "wrong" : "unreadable", verdict.why);
    }
    if (status == EXIT_UNREADABLE_ANSWER && verdict.is_in_doubt) {
        (void)fputs(only_states
                        ? "; other text may hide a step"
                        : "; a # line may hide a step, or a size after pour may be an amount",
                    stdout);
    }
    client_print(only_states ? " (only the states were read, not the words)" : "");
    return status;
}
