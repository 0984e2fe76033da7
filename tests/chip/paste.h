// Many queries at once, with no regard for the prompts.
#ifndef PASTE_H
#define PASTE_H

#include "tests/support/session.h"

enum {
    PASTE_LINES_MAX = 400,
};

// Fails unless each line is answered rightly and in order, or is reported lost. Returns how many
// went unanswered.
uint32_t check_paste(session_t *session, uint32_t count, const char *line_end);

#endif
