#include "form.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "sim/text.h"

#define MOVE "((FILL|DROP)\\([1-4]\\)|POUR\\([1-4],[1-4]\\))"

static uint64_t number_at(const char *text)
{
    return strtoull(text, NULL, 10);
}

static bool end_reply(form_t *form)
{
    form->expected = EXPECT_NOTHING;
    form->complete = true;
    return true;
}

static bool accept_length(form_t *form, const char *text)
{
    if (!matches_pattern(text, "^(0|[1-9][0-9]*|impossible)$")) {
        return false;
    }
    if (form->expected == EXPECT_COUNT || number_at(text) == 0) {
        return end_reply(form);
    }
    form->expected = EXPECT_MOVES;
    form->moves_due = number_at(text);
    return true;
}

static bool accept_move(form_t *form, const char *text)
{
    if (++form->moves_seen == form->moves_due) {
        end_reply(form);
    }
    return matches_pattern(text, "^" MOVE "$");
}

static bool accept_before_table(form_t *form, const char *text)
{
    if (has_prefix(text, "impossible") || has_prefix(text, "no moves")) {
        return end_reply(form);
    }
    if (matches_pattern(text, "^ *step +move( +pot [1-4])+$")) {
        form->expected = EXPECT_ROWS;
    }
    return strchr(text, '[') == NULL; // a row whose heading was lost
}

static bool accept_row(form_t *form, const reply_line_t *line)
{
    const char *text = line->text;

    if (matches_pattern(text, "^goal reached at step [0-9]+$")) {
        return number_at(strrchr(text, ' ')) == form->moves_seen && end_reply(form);
    }
    if (matches_pattern(text, "^ +\\^ pot [12] holds [0-9]+$")) {
        // Only the plan's last row has that amount above the caret.
        const char *above = form->last_row.text + strspn(text, " ");

        return number_at(above) == number_at(strrchr(text, ' ')) && end_reply(form);
    }

    const bool as_wide = form->moves_seen == 0 || strlen(text) == strlen(form->last_row.text);

    form->last_row = *line;
    return as_wide && number_at(text) == ++form->moves_seen &&
           matches_pattern(text, "^ *[0-9]+  " MOVE "( +[0-9]+ \\[#*\\.*])+$");
}

static bool has_command(const char *query, const char *command_and_blank)
{
    return strncasecmp(query, command_and_blank, strlen(command_and_blank)) == 0;
}

form_t form_of(const char *query)
{
    if (has_command(query, "count ")) {
        return (form_t){.expected = EXPECT_COUNT};
    }
    if (has_command(query, "show ")) {
        return (form_t){.expected = EXPECT_HEADING};
    }
    return (form_t){.expected = isdigit((unsigned char)query[0]) ? EXPECT_LENGTH : EXPECT_TEXT};
}

bool form_accept(form_t *form, const reply_line_t *line)
{
    if (strcmp(line->text, "^C") == 0) {
        return false;
    }
    switch (form->expected) {
    case EXPECT_TEXT:
        form->complete = true;
        return true;
    case EXPECT_COUNT:
    case EXPECT_LENGTH:
        return accept_length(form, line->text);
    case EXPECT_MOVES:
        return accept_move(form, line->text);
    case EXPECT_HEADING:
        return accept_before_table(form, line->text);
    case EXPECT_ROWS:
        return accept_row(form, line);
    case EXPECT_NOTHING:
        break;
    }
    return false;
}
