// The line editor. The line it returns is always the line as it was echoed.
#ifndef EDITOR_H
#define EDITOR_H

#include "line.h"

// Reads and echoes keys up to Enter, and ends the line on the screen. Returns false for Ctrl-C.
bool editor_read_line(line_t *line);

#endif
