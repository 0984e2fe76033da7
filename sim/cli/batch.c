#include "batch.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "client.h"
#include "query.h"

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
    const char *refusal = query_refusal(query);

    return refusal != NULL || query->length == 0 ? refusal : client_ask(link, query->text);
}

exit_status_t batch_answer_words(link_t *link, char *const *words)
{
    query_t query = {0};

    for (; *words != NULL; words++) {
        for (const char *at = *words; *at != '\0'; at++) {
            query_add(&query, (uint8_t)*at);
        }
        query_add(&query, ' ');
    }

    const char *error = answer(link, &query);

    if (error != NULL) {
        die(EXIT_REFUSED, "%s", error);
    }
    return EXIT_ANSWERED;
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
    if (query->length != 0 && query_refusal(query) == NULL) {
        reader->nuls = 0;
    }
    return true;
}

exit_status_t batch_answer_file(link_t *link, FILE *file)
{
    reader_t reader = {.file = file};
    exit_status_t status = EXIT_ANSWERED;
    query_t query;

    while (read_query(&reader, &query)) {
        const char *error = query.text[0] == '#' ? NULL : answer(link, &query);

        if (error != NULL) {
            (void)fprintf(stderr, "pots: line %" PRIu64 ": %s\n", reader.line_number, error);
            status = EXIT_REFUSED;
        }
    }
    return status;
}
