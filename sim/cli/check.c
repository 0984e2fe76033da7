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

// For an answer that has no fault in itself.
static void compare(verdict_t *verdict, uint64_t shortest)
{
    const uint64_t length = verdict->length;

    if (length < shortest) {
        die(EXIT_BOARD_FAILED, "the answer works, and beats the board's; check its firmware");
    }
    verdict->kind = length == shortest ? VERDICT_NO_FAULT : VERDICT_WRONG;
    if (length == shortest) {
        (void)snprintf(verdict->why, WHY_SIZE, "%s",
                       length == IMPOSSIBLE ? "there is no plan" : "it is a shortest plan");
    } else if (length == IMPOSSIBLE) {
        (void)snprintf(verdict->why, WHY_SIZE,
                       "it is not impossible; the shortest plan's length is %" PRIu64, shortest);
    } else {
        (void)snprintf(verdict->why, WHY_SIZE,
                       "it is longer than the shortest plan by %" PRIu64 ": %" PRIu64
                       " moves, not %" PRIu64,
                       length - shortest, length, shortest);
    }
}

static exit_status_t report(const verdict_t *verdict, bool only_states)
{
    static const struct {
        const char *word;
        exit_status_t status;
    } reports[] = {
        [VERDICT_NO_FAULT] = {"right", EXIT_ANSWERED},
        [VERDICT_WRONG] = {"wrong", EXIT_WRONG_ANSWER},
        [VERDICT_UNREADABLE] = {"unreadable", EXIT_UNREADABLE_ANSWER},
    };
    const verdict_kind_t kind = verdict_to_report(verdict);

    (void)printf("%s: %s", reports[kind].word, verdict->why);
    if (kind != verdict->kind) {
        (void)printf("; but the answer is not plain, as it %s", verdict->not_plain);
    }
    if (kind == VERDICT_UNREADABLE && verdict->states_could_settle) {
        (void)fputs("; --states reads the states alone", stdout);
    }
    client_print(only_states ? " (only the states were read, not the words)" : "");
    return reports[kind].status;
}

exit_status_t check_answer(link_t *link, char *const *words, bool only_states)
{
    const query_t query = batch_read_words(link, words, "pots --check PUZZLE");

    if (!query.is_valid || query.request.command != COMMAND_PLAN) {
        die(EXIT_REFUSED, "error: --check takes one puzzle such as 3 5 4, with no command or all");
    }

    verdict_t verdict = replay_answer(&query.request.puzzle, stdin, only_states);

    check_input();
    if (verdict.kind == VERDICT_NOT_TEXT) {
        die(EXIT_REFUSED, "error: the answer is UTF-16 or binary; save it as UTF-8 text");
    }
    if (verdict.kind == VERDICT_NO_FAULT) {
        compare(&verdict, ask_for_length(link, &query.request, verdict.length));
    }
    return report(&verdict, only_states);
}
