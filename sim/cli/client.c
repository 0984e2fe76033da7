#include "client.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "firmware/commands/error_words.h"
#include "firmware/terminal/crc.h"
#include "sim/exit.h"
#include "sim/text.h"

enum {
    SILENCE_MS = 8000,     // more than the slowest search takes, on a Mega at 8 MHz
    REPLY_LINE_SIZE = 160, // twice the width that replies keep to
};

typedef struct {
    char text[REPLY_LINE_SIZE];
} reply_line_t;

typedef struct {
    reply_line_t last; // empty if there is none
    uint16_t crc;
} reply_t;

// The board's last reply to `crc`.
static reply_t last_confirmation;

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

// A search may come before any line of a reply, and a PC's takes as long as it needs.
static int receive_after_search(const link_t *link)
{
    if (!link->is_pc) {
        return receive(link);
    }

    int byte = LINK_QUIET;

    while (byte == LINK_QUIET) {
        byte = link->receive(SILENCE_MS);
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

// Hands each line to `take` once the next has come, because a restart ends the line that it cuts.
static reply_t exchange(link_t *link, const char *line, void (*on_start)(void), line_taker_t take)
{
    reply_t reply = {0};
    reply_line_t next;

    link->busy = true;
    send_text(link, line);
    send_text(link, "\r");
    expect_echo(link, line);
    expect_echo(link, "\r\n");

    int byte = receive_after_search(link);

    if (on_start != NULL) {
        on_start();
    }
    for (; read_line(link, byte, &next); byte = receive_after_search(link)) {
        if (next.text[0] == '\0' || strcmp(next.text, "^C") == 0 ||
            (reply.last.text[0] != '\0' && take == NULL)) {
            die_garbled(link, "the reply is garbled or cut short");
        }
        if (reply.last.text[0] != '\0') {
            take(reply.last.text);
        }
        reply.last = next;
        for (const char *at = next.text; *at != '\0'; at++) {
            reply.crc = crc_add(reply.crc, (uint8_t)*at);
        }
        reply.crc = crc_add(crc_add(reply.crc, '\r'), '\n');
    }
    if (reply.last.text[0] == '\0') {
        die_garbled(link, "the reply was cut short");
    }
    link->busy = false;
    return reply;
}

static void confirm(link_t *link, uint16_t crc)
{
    char expected[sizeof "65535"];

    last_confirmation = exchange(link, "crc", NULL, NULL);
    (void)snprintf(expected, sizeof expected, "%u", crc);
    if (has_prefix(last_confirmation.last.text, WORDS_ERROR)) {
        die(EXIT_BOARD_FAILED, "the reply cannot be confirmed: crc was damaged on the way, or the "
                               "firmware lacks it; check the cable, or flash the board again");
    }
    if (strcmp(last_confirmation.last.text, expected) != 0) {
        die_garbled(link, "the reply was damaged on the way: its CRC differs");
    }
}

const char *client_ask(link_t *link, const char *line, line_taker_t take)
{
    static reply_t reply;

    if (line[0] == '\0') {
        return NULL;
    }
    // The user's own `crc` means the reply before it, which the board was asked about already.
    if (strcasecmp(line, "crc") == 0 && last_confirmation.last.text[0] != '\0') {
        reply = last_confirmation;
    } else {
        reply = exchange(link, line, link->on_reply_start, take);
    }
    confirm(link, reply.crc);
    if (has_prefix(reply.last.text, WORDS_ERROR)) {
        const size_t length = strlen(reply.last.text);

        if (!link->is_pc && strstr(reply.last.text, WORDS_MEMORY) != NULL) {
            (void)snprintf(reply.last.text + length, REPLY_LINE_SIZE - length, "; try --board pc");
        }
        return reply.last.text;
    }
    take(reply.last.text);
    return NULL;
}

void client_print(const char *line)
{
    (void)puts(line);
    flush_output();
}
