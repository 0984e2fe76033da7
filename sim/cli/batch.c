#include "batch.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "client.h"
#include "sim/text.h"

static noreturn void refuse_words(char *const *words, const char *error)
{
    for (; *words != NULL; words++) {
        if (matches_pattern(*words, "^[^ ]+\\.[A-Za-z]+$") || access(*words, F_OK) == 0) {
            die(EXIT_REFUSED, "%s\npots: a file goes on standard input: pots < %s", error, *words);
        }
    }
    die(EXIT_REFUSED, "%s", error);
}

query_t batch_query_of_words(char *const *words)
{
    static text_line_t line;
    row_t row;
    query_t query;

    lines_join_words(words, &line);
    row_split(&line, &row);

    const char *error = query_from_row(&row, &query);

    if (error != NULL) {
        refuse_words(words, error);
    }
    return query;
}

void batch_answer_words(link_t *link, char *const *words)
{
    const query_t query = batch_query_of_words(words);
    const char *error = client_ask(link, query.text, client_print);

    if (error != NULL) {
        refuse_words(words, error);
    }
}

// R and pandas write a label before each row, under a title that is empty.
static bool has_label(const row_t *row, const row_t *heading)
{
    return heading->starts_empty && heading->filled + 1 == heading->width &&
           row->width == heading->width && !row->starts_empty && cell_is_number(&row->cells[0]);
}

// R's write.table() gives its labels no title at all, so they cannot be told from a first pot.
static bool may_have_untitled_label(const row_t *row, const row_t *heading)
{
    return heading->cells[0].quoted && row->width == heading->width + 1 && row->cells[0].quoted &&
           cell_is_number(&row->cells[0]) && row->count > 1 && !row->cells[1].quoted;
}

// Returns NULL, or an error line.
static const char *answer(link_t *link, row_t row, const row_t *heading)
{
    query_t query;

    if (may_have_untitled_label(&row, heading)) {
        return "error: the row has one cell more than its heading; if that is R's label, save "
               "with row.names = FALSE";
    }
    if (has_label(&row, heading)) {
        memmove(row.cells, row.cells + 1, --row.count * sizeof row.cells[0]);
    }

    const char *error = query_from_row(&row, &query);

    return error != NULL ? error : client_ask(link, query.text, client_print);
}

// A quoted cell of a heading may hold line breaks. If the two lines together are no heading, the
// quote was a stray one, and the second is a row of its own.
static bool extend_heading(text_line_t *text, row_t *heading, const text_line_t *next)
{
    if (!heading->ends_in_quotes || text->length + 1 + next->length >= TEXT_LINE_MAX) {
        return false;
    }
    text->text[text->length++] = ' ';
    memcpy(text->text + text->length, next->text, next->length + 1);
    text->length += next->length;
    row_split(text, heading);
    if (row_may_be_heading(heading) && !next->has_nul) {
        return true;
    }
    *heading = (row_t){0};
    return false;
}

exit_status_t batch_answer_file(link_t *link, FILE *file)
{
    static text_line_t line;
    static text_line_t heading_text;
    reader_t reader = {.file = file};
    exit_status_t status = EXIT_ANSWERED;
    row_t heading = {0};
    bool has_headings = false;
    bool has_queries = false;

    while (lines_read(&reader, &line)) {
        row_t row;

        row_split(&line, &row);
        if ((!has_queries && extend_heading(&heading_text, &heading, &line)) ||
            row_is_comment(&row) || (row.count == 0 && row.refusal == NULL)) {
            continue;
        }

        const char *error = answer(link, row, &heading);

        if (error != NULL && !has_queries && row_may_be_heading(&row)) {
            (void)fprintf(stderr, "pots: line %" PRIu64 ": skipped as a heading (%s). %s\n",
                          reader.line_number, error + strlen("error: "),
                          "Columns are read in their order, whatever their titles.");
            heading = row;
            heading_text = line;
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
