#include "client.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "sim/exit.h"

enum {
    SILENCE_MS = 4000,     // more than the watchdog takes, so that a restart is seen as one
    REPLY_LINE_SIZE = 160, // twice the width that replies keep to
};

typedef struct {
    char text[REPLY_LINE_SIZE];
} reply_line_t;

// What a reply must look like. No parity guards the wire, so its form is all we can check.
typedef struct {
    bool is_plan;
    bool is_count;
    uint64_t lines_seen;
    uint64_t lines_due;
} form_t;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static noreturn void die_garbled(const char *what)
{
    die(EXIT_BOARD_FAILED, "%s; check the cable, and that no other program uses the port", what);
}

static int receive(const link_t *link)
{
    const int byte = link->receive(SILENCE_MS);

    if (byte == LINK_QUIET) {
        die(EXIT_BOARD_FAILED, "the board fell silent before the end of its reply; %s",
            link->what_to_check);
    }
    return byte;
}

// Reads the rest of a line that starts with `byte`. Returns false at the prompt.
static bool read_line(const link_t *link, int byte, reply_line_t *line)
{
    size_t length = 0;

    *line = (reply_line_t){""};
    for (; byte != '\r'; byte = receive(link)) {
        if (!isprint(byte) || length == REPLY_LINE_SIZE - 1) {
            die_garbled("the reply is garbled");
        }
        line->text[length++] = (char)byte;
        if (strcmp(line->text, "> ") == 0) {
            return false;
        }
    }
    if (receive(link) != '\n') {
        die_garbled("the reply is garbled");
    }
    if (starts_with(line->text, "pots ")) {
        die(EXIT_BOARD_FAILED, "the board restarted; check its power and its firmware");
    }
    return true;
}

static void send_text(const link_t *link, const char *text)
{
    for (; *text != '\0'; text++) {
        if (!link->send((uint8_t)*text)) {
            die(EXIT_BOARD_FAILED, "the port takes no input; %s", link->what_to_check);
        }
    }
}

// The board answers the line as it echoed it, so any other echo means another question.
static void expect_echo(const link_t *link, const char *text)
{
    for (; *text != '\0'; text++) {
        const int byte = receive(link);
        reply_line_t line;

        if (byte == *text) {
            continue;
        }
        if (byte == '\r' && read_line(link, byte, &line)) {
            read_line(link, receive(link), &line); // tells a restart by its banner
        }
        die_garbled("the board's echo differs from the line that was sent");
    }
}

static bool is_move(const char *text)
{
    static const char *const moves[] = {"FILL(1)", "FILL(2)",   "DROP(1)",
                                        "DROP(2)", "POUR(1,2)", "POUR(2,1)"};

    for (size_t i = 0; i < sizeof moves / sizeof moves[0]; i++) {
        if (strcmp(text, moves[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool fits_form(form_t *form, const char *text)
{
    form->lines_seen++;
    if (strcmp(text, "^C") == 0) {
        return false;
    }
    if (!form->is_plan && !form->is_count) {
        return true;
    }
    if (form->lines_seen > 1) {
        return form->lines_seen <= form->lines_due && is_move(text);
    }
    if (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0') {
        return strcmp(text, "impossible") == 0 || starts_with(text, "error: ");
    }
    form->lines_due += form->is_plan ? strtoull(text, NULL, 10) : 0;
    return true;
}

const char *client_ask(link_t *link, const char *line)
{
    static reply_line_t current;
    form_t form = {
        .is_plan = isdigit((unsigned char)line[0]),
        .is_count = strncasecmp(line, "count ", strlen("count ")) == 0,
        .lines_due = 1,
    };
    reply_line_t next;

    link->busy = true;
    send_text(link, line);
    send_text(link, "\r");
    expect_echo(link, line);
    expect_echo(link, "\r\n");

    const int first_byte = receive(link);

    if (link->on_reply_start != NULL) {
        link->on_reply_start();
    }

    bool more = read_line(link, first_byte, &next);
    const bool refused = starts_with(next.text, "error: ");

    // A restart ends the line it cuts, so a line is printed only once the next one is known.
    while (more) {
        current = next;
        more = read_line(link, receive(link), &next);
        if (!fits_form(&form, current.text) || (refused && more)) {
            die_garbled("the reply is garbled or cut short");
        }
        if (!refused) {
            (void)puts(current.text);
            flush_output();
        }
    }
    if (form.lines_seen < form.lines_due) {
        die_garbled("the reply was cut short");
    }
    link->busy = false;
    return refused ? current.text : NULL;
}
