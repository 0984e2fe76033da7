// Reads a line as a command and its puzzle.
#ifndef PARSER_H
#define PARSER_H

#include "request.h"

// The line ends at a NUL, or at any other control character but a tab. The request has its
// command even if the line is refused.
status_t pots_parse_line(const char *line, request_t *request);

#endif
