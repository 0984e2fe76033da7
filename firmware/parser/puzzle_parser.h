// Reads a puzzle in either of its forms: three numbers, or sizes and parts.
#ifndef PUZZLE_PARSER_H
#define PUZZLE_PARSER_H

#include "request.h"
#include "scanner.h"

// Reads the rest of the line into a request that is zeroed but for its command.
status_t pots_parse_puzzle(scanner_t scanner, request_t *request);

#endif
