// A terminal on the simulated board of the pots command. Deadlines are in simulated time.
#ifndef SESSION_H
#define SESSION_H

#include <stddef.h>
#include <stdint.h>

#include "sim/board/chip_state.h"
#include "triples.h"

typedef struct {
    chip_t *chip;
    char *output; // since the last session_clear()
    size_t length;
    uint64_t reply_delay; // of the last session_ask(): cycles from line end to first reply byte
} session_t;

// A board at the moment of power-on. With a NULL image it holds the HEX file that is flashed.
session_t *session_power_on(const char *board, const char *image);

// The same for a board that need not be in the table.
session_t *session_power_on_any(const board_t *board, const char *image);

// A board at its first prompt, with the output cleared.
session_t *session_open(const char *board);
session_t *session_open_image(const char *board, const char *image);

void session_close(session_t *session);
void session_clear(session_t *session);

// Input goes out at the wire's full speed as the board runs.
void session_send(session_t *session, const char *text);
void session_send_byte(session_t *session, uint16_t byte_and_faults);

// Each runs the board and returns its output so far.
const char *session_run_ms(session_t *session, uint64_t ms);
const char *session_run_until(session_t *session, const char *ending);
const char *session_run_until_quiet(session_t *session);

// Sends a line, checks its echo, and returns the reply without the prompt.
const char *session_ask(session_t *session, const char *line);

// Asks, and has the reply judged. The command is "", "count " or "show ".
void session_check(session_t *session, const char *line);
void session_check_query(session_t *session, const char *command, triple_t query);

#endif
