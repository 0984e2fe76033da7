#include "batch.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "client.h"
#include "firmware/commands/error_words.h"
#include "wording.h"

static sheet_t sheet; // too large for the stack

// Prints the reply. Returns NULL, or an error line, which lasts until the next call.
static const char *answer(link_t *link, const query_t *query, bool echo)
{
    static char refusal[256]; // more than any that a sheet gives
    const char *error = refusal;

    if (echo && query->text[0] != '\0') {
        (void)printf("> %s\n", query->text);
    }
    if (query->refusal == NULL) {
        error = client_ask(link, query->text, client_print);
    } else {
        (void)snprintf(refusal, sizeof refusal, WORDS_ERROR "%s", query->refusal);
    }
    if (echo && error != NULL) {
        client_print(error);
    }
    return error;
}

static void die_if_refused(const char *error, char *const *words, const char *command)
{
    if (error == NULL) {
        return;
    }
    for (; *words != NULL; words++) {
        if ((fnmatch("?*.[A-Za-z]*", *words, 0) == 0 && strchr(*words, ' ') == NULL) ||
            access(*words, F_OK) == 0) {
            die(EXIT_REFUSED, "%s\npots: a file goes on standard input: %s < %s", error, command,
                *words);
        }
    }
    die(EXIT_REFUSED, "%s", error);
}

query_t batch_read_words(link_t *link, char *const *words, const char *command)
{
    const query_t query = sheet_from_words(&sheet, words).query;

    if (!query.is_valid) {
        die_if_refused(answer(link, &query, false), words, command);
    }
    return query;
}

void batch_answer_words(link_t *link, char *const *words, bool echo)
{
    const query_t query = sheet_from_words(&sheet, words).query;

    die_if_refused(answer(link, &query, echo), words, "pots");
}

static void note_heading(const entry_t *heading)
{
    (void)fprintf(stderr, "pots: line %" PRIu64 ": skipped as a heading", heading->line_number);
    if (query_is_puzzle(&heading->query)) {
        (void)fputs("; the first query has the pots", stderr);
        write_sizes(stderr, &heading->query.request);
        (void)fputs(" and the goal", stderr);
        write_goal(stderr, &heading->query.request);
    }
    (void)fputc('\n', stderr);
}

exit_status_t batch_answer_input(link_t *link, bool echo)
{
    exit_status_t status = EXIT_ANSWERED;

    sheet.reader.file = stdin;
    for (entry_t entry; (entry = sheet_next(&sheet)).kind != ENTRY_END;) {
        const char *error = NULL;

        if (entry.kind == ENTRY_HEADING) {
            note_heading(&entry);
        } else if ((error = answer(link, &entry.query, echo)) != NULL) {
            (void)fprintf(stderr, "pots: line %" PRIu64 ": %s\n", entry.line_number, error);
            status = EXIT_REFUSED;
        }
    }
    check_input();
    return status;
}
