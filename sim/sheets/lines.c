#include "lines.h"

#include <assert.h>
#include <string.h>

#include "firmware/terminal/line.h"
#include "sim/text.h"

enum {
    // One NUL may be an accident. This many, with no clean line between, and it is not text.
    NULS_IN_BINARY = 4,
    // Inside a query this many are too long already, and around one they mean nothing.
    BLANKS_KEPT = 4 * LINE_LENGTH_MAX,
};

const char line_too_long[] = "the line is longer than " LINE_LENGTH_MAX_TEXT " characters";

static void start_line(text_line_t *line)
{
    line->length = 0;
    line->text[0] = '\0';
    line->has_nul = false;
    line->refusal = NULL;
}

static void add(text_line_t *line, int character)
{
    if (character == '\0') {
        line->refusal = "the line has a NUL, a control character; is the file UTF-16?";
        line->has_nul = true;
    } else if (character <= INT8_MAX && !is_ascii_text(character) && line->refusal == NULL) {
        line->refusal = "the line has a control character";
    }
    if (line->length < TEXT_LINE_MAX) {
        line->text[line->length++] = character != '\0' ? character : '?';
        line->text[line->length] = '\0';
    }
    if (line->length == TEXT_LINE_MAX && line->refusal == NULL) {
        line->refusal = line_too_long;
    }
}

// It never looks past a line's end.
bool lines_read(reader_t *reader, text_line_t *line)
{
    FILE *file = reader->file;
    uint64_t blanks = 0;

    if (feof(file) || ferror(file)) {
        return false;
    }
    start_line(line);
    reader->line_number++;

    int character = text_read(file);

    if (character == '\n' && reader->after_cr) {
        character = text_read(file);
    }
    while (character != EOF && character != '\r' && character != '\n') {
        if (character == '\0' && ++reader->nuls == NULS_IN_BINARY) {
            reader->is_binary = true;
            return false;
        }
        blanks = character == ' ' || character == '\t' ? blanks + 1 : 0;
        if (blanks <= BLANKS_KEPT) {
            add(line, character);
        }
        character = text_read(file);
    }
    reader->after_cr = character == '\r';
    if (line->length != 0 && line->refusal == NULL) {
        reader->nuls = 0;
    }
    return !ferror(file);
}

void lines_join_words(char *const *words, text_line_t *line)
{
    start_line(line);
    for (; *words != NULL; words++) {
        FILE *word = fmemopen(*words, strlen(*words), "r");

        assert(word != NULL);
        for (int character = 0; (character = text_read(word)) != EOF;) {
            add(line, character);
        }
        add(line, ' ');
        (void)fclose(word);
    }
}
