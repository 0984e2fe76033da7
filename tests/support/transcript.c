#include "transcript.h"

#include <string.h>

#include "testing.h"

const char *transcript_read_line(const char *output, screen_line_t *line)
{
    size_t length = 0;

    *line = (screen_line_t){0};
    while (!starts_with(output, "\r\n")) {
        if (*output == '\0') {
            return NULL;
        }
        if (length != 0 && starts_with(output, "\b \b")) {
            line->text[--length] = '\0';
            output += 3;
        } else if (*output >= ' ' && *output <= '~' && length < SCREEN_LINE_SIZE - 1) {
            line->text[length++] = *output++;
            line->widest = length > line->widest ? length : line->widest;
        } else {
            fail_with("a bad echo after '%s'", line->text);
        }
    }
    return output + 2;
}

const exchange_t *transcript_next(const char **output)
{
    static exchange_t exchange;
    const char *reply = transcript_read_line(*output, &exchange.line);

    if (reply == NULL) {
        return NULL;
    }

    const char *prompt = strstr(reply - 1, "\n> ");

    if (prompt == NULL || prompt + 1 - reply >= REPLY_SIZE) {
        fail_with("no prompt soon after '%s'", exchange.line.text);
    }
    *(char *)mempcpy(exchange.reply, reply, (size_t)(prompt + 1 - reply)) = '\0';
    *output = prompt + strlen("\n> ");
    return &exchange;
}
