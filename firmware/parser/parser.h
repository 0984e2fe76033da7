// Reads a line as a command and its puzzle.
#ifndef PARSER_H
#define PARSER_H

#include "../terminal/line.h"
#include "request.h"

status_t pots_parse_line(const line_t *line, request_t *request);

#endif
