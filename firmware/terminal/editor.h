// The line editor. The line it returns is always the line as it was echoed.
#ifndef EDITOR_H
#define EDITOR_H

#include "../commands/status.h"
#include "line.h"

// Reads and echoes keys up to Enter or Ctrl-C, and ends the line on the screen. Only a line that
// comes with STATUS_OK may be run.
status_t editor_read_line(line_t *line);

#endif
