#include "batch.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "client.h"
#include "query.h"
#include "rows.h"
#include "sim/text.h"

enum {
    // One NUL may be an accident. This many, with no clean line between, and it is not text.
    NULS_IN_BINARY = 4,
};

typedef struct {
    FILE *file;
    uint64_t line_number;
    uint32_t nuls;
    bool after_cr;
} reader_t;

// Returns NULL, or an error line.
static const char *answer(link_t *link, const query_t *query)
{
    if (row_is_spreadsheet_error(query)) {
        return "error: the row starts with a spreadsheet's error value; mend that cell";
    }
    if (query->refusal != NULL || query->length == 0) {
        return query->refusal;
    }
    return client_ask(link, query->text);
}

// The last of the words that names a file, or NULL.
static const char *file_among(char *const *words)
{
    const char *file = NULL;

    for (; *words != NULL; words++) {
        if (matches_pattern(*words, "^[^ ]+\\.[A-Za-z]+$") || access(*words, F_OK) == 0) {
            file = *words;
        }
    }
    return file;
}

exit_status_t batch_answer_words(link_t *link, char *const *words)
{
    query_t query = {0};

    for (char *const *word = words; *word != NULL; word++) {
        for (const char *at = *word; *at != '\0'; at++) {
            query_add(&query, (uint8_t)*at);
        }
        query_add(&query, ' ');
    }
    query_end(&query);

    const char *error = answer(link, &query);

    if (error == NULL) {
        return EXIT_ANSWERED;
    }

    const char *file = file_among(words);

    if (file != NULL) {
        die(EXIT_REFUSED, "%s\npots: to answer the lines of a file, use: pots < %s", error, file);
    }
    die(EXIT_REFUSED, "%s", error);
}

// Never looks past a line's end, so a program that feeds us gets each reply before its next line.
static bool read_query(reader_t *reader, query_t *query)
{
    *query = (query_t){0};
    if (feof(reader->file)) {
        return false;
    }
    reader->line_number++;
    for (int byte = 0; (byte = getc_unlocked(reader->file)) != EOF;) {
        const bool completes_cr_lf = byte == '\n' && reader->after_cr;

        reader->after_cr = byte == '\r';
        if (completes_cr_lf) {
            continue;
        }
        if (byte == '\r' || byte == '\n') {
            break;
        }
        if (byte == '\0' && ++reader->nuls == NULS_IN_BINARY) {
            die(EXIT_REFUSED,
                "line %" PRIu64 ": error: the input is UTF-16 or binary; save it as UTF-8 text",
                reader->line_number);
        }
        query_add(query, (uint8_t)byte);
    }
    if (ferror(reader->file)) {
        die(EXIT_USAGE, "cannot read standard input: %s", strerror(errno));
    }
    query_end(query);
    if (query->length != 0 && query->refusal == NULL) {
        reader->nuls = 0;
    }
    return true;
}

exit_status_t batch_answer_file(link_t *link, FILE *file)
{
    reader_t reader = {.file = file};
    exit_status_t status = EXIT_ANSWERED;
    bool has_headings = false;
    bool has_queries = false;
    query_t query;

    while (read_query(&reader, &query)) {
        if (row_is_comment(&query) || (query.length == 0 && query.refusal == NULL)) {
            continue;
        }

        const char *error = answer(link, &query);

        if (error != NULL && !has_queries && row_may_be_heading(&query)) {
            (void)fprintf(stderr, "pots: line %" PRIu64 ": skipped as a heading (%s). %s\n",
                          reader.line_number, error + strlen("error: "),
                          "Columns are read in their order, whatever their titles.");
            has_headings = true;
            continue;
        }
        has_queries = true;
        if (error != NULL) {
            (void)fprintf(stderr, "pots: line %" PRIu64 ": %s\n", reader.line_number, error);
            status = EXIT_REFUSED;
        }
    }
    if (has_headings && !has_queries) {
        die(EXIT_REFUSED, "error: the input has headings, but no query such as 3 5 4");
    }
    return status;
}
