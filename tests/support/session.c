#include "session.h"

#include <stdlib.h>
#include <string.h>

#include "judge.h"
#include "testing.h"

enum {
    QUIET_MS = 1300,      // longer than an Uno ever thinks
    SILENCE_MS = 3000,    // the longest that a restart may take
    OUTPUT_MAX = 1 << 23, // more than any test asks for, so that endless output fails
};

static void record(session_t *session, int byte)
{
    const bool is_text =
        (byte >= ' ' && byte <= '~') || byte == '\r' || byte == '\n' || byte == '\b';

    if (!is_text || session->length == OUTPUT_MAX - 1) {
        fail_with("unexpected output %#x after '%.200s'", (unsigned)byte, session->output);
    }
    session->output[session->length++] = (char)byte;
    session->output[session->length] = '\0';
}

// False if no byte came by that cycle.
static bool receive_by(session_t *session, uint64_t cycle)
{
    const int byte = chip_run(session->chip, cycle);

    if (byte == CHIP_FAILED) {
        fail_with("the firmware failed: %s", chip_failure(session->chip));
    }
    if (byte != CHIP_QUIET) {
        record(session, byte);
    }
    return byte != CHIP_QUIET;
}

static void receive_one(session_t *session)
{
    if (!receive_by(session, chip_cycle_after(session->chip, SILENCE_MS))) {
        fail_with("silence after '%.200s'", session->output);
    }
}

session_t *session_power_on_any(const board_t *board, const char *image)
{
    session_t *session = malloc(sizeof *session);

    if (session == NULL || board == NULL) {
        fail_with("no session for %s", image);
    }
    *session =
        (session_t){.chip = chip_create(board, board->baud), .output = calloc(OUTPUT_MAX, 1)};

    const char *fault = chip_load_firmware(session->chip, image);

    if (fault != NULL) {
        fail_with("%s: %s", image, fault);
    }
    return session;
}

session_t *session_power_on(const char *board, const char *image)
{
    return session_power_on_any(board_named(board),
                                image ? image : formatted(BUILD_FOLDER "/%s/pots.hex", board));
}

session_t *session_open_image(const char *board, const char *image)
{
    session_t *session = session_power_on(board, image);

    session_run_until(session, "\n> ");
    session_clear(session);
    return session;
}

session_t *session_open(const char *board)
{
    return session_open_image(board, NULL);
}

void session_close(session_t *session)
{
    chip_destroy(session->chip);
    free(session->output);
    free(session);
}

void session_clear(session_t *session)
{
    session->length = 0;
    session->output[0] = '\0';
}

void session_send_byte(session_t *session, uint16_t byte_and_faults)
{
    while (!uart_send(&session->chip->uart, byte_and_faults)) {
        session_run_ms(session, 1);
    }
}

void session_send(session_t *session, const char *text)
{
    for (; *text != '\0'; text++) {
        session_send_byte(session, (uint8_t)*text);
    }
}

const char *session_run_ms(session_t *session, uint64_t ms)
{
    const uint64_t until = chip_cycle_after(session->chip, ms);

    while (receive_by(session, until)) {
    }
    return session->output;
}

const char *session_run_until(session_t *session, const char *ending)
{
    const size_t length = strlen(ending);

    do {
        receive_one(session);
    } while (session->length < length ||
             memcmp(session->output + session->length - length, ending, length) != 0);
    return session->output;
}

const char *session_run_until_quiet(session_t *session)
{
    bool busy = true;

    while (busy) {
        busy = chip_input_room(session->chip) != CHIP_INPUT_SLOTS;
        busy |= receive_by(session, chip_cycle_after(session->chip, QUIET_MS));
    }
    return session->output;
}

const char *session_ask(session_t *session, const char *line)
{
    session_clear(session);
    session_send(session, line);
    session_send(session, "\r");
    session_run_until(session, "\r\n");

    const size_t echo_length = session->length;

    if (echo_length != strlen(line) + 2 || !starts_with(session->output, line)) {
        fail_with("'%s' was echoed as '%s'", line, session->output);
    }
    receive_one(session);
    session->reply_delay = chip_cycles_since_input(session->chip);
    session_run_until(session, "\n> ");
    session->output[session->length - 2] = '\0';
    return session->output + echo_length;
}

void session_check(session_t *session, const char *line)
{
    judge_reply(line, session_ask(session, line));
}

void session_check_query(session_t *session, const char *command, triple_t query)
{
    session_check(session, formatted("%s%u %u %u", command, query.a, query.b, query.c));
}
