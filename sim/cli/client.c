#include "client.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "form.h"
#include "sim/exit.h"
#include "sim/text.h"

enum {
    SILENCE_MS = 4000, // more than the watchdog takes, so that a restart is seen as one
};

static noreturn void die_garbled(const link_t *link, const char *what)
{
    die(EXIT_BOARD_FAILED, "%s; %s", what, link->why_replies_fail);
}

static int receive(const link_t *link)
{
    const int byte = link->receive(SILENCE_MS);

    if (byte == LINK_QUIET) {
        die_garbled(link, "the board fell silent before the end of its reply");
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
            die_garbled(link, "the reply is garbled");
        }
        line->text[length++] = (char)byte;
        if (strcmp(line->text, "> ") == 0) {
            return false;
        }
    }
    if (receive(link) != '\n') {
        die_garbled(link, "the reply is garbled");
    }
    if (has_prefix(line->text, "pots ")) {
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
        die_garbled(link, "the board's echo differs from the line that was sent");
    }
}

const char *client_ask(link_t *link, const char *line)
{
    static reply_line_t current;
    form_t form = form_of(line);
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
    const bool refused = has_prefix(next.text, "error: ");

    // A restart ends the line it cuts, so a line is printed only once the next one is known.
    while (more) {
        current = next;
        more = read_line(link, receive(link), &next);
        if (refused ? more : !form_accept(&form, &current)) {
            die_garbled(link, "the reply is garbled or cut short");
        }
        if (!refused) {
            (void)puts(current.text);
            flush_output();
        }
    }
    if (!refused && !form.complete) {
        die_garbled(link, "the reply was cut short");
    }
    link->busy = false;
    return refused ? current.text : NULL;
}
