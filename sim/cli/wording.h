// Writes the parts of a puzzle as the console reads them, with a blank before each word.
#ifndef WORDING_H
#define WORDING_H

#include <stdio.h>

#include "firmware/parser/request.h"

void write_sizes(FILE *file, const request_t *request);

// Without the word `to`.
void write_goal(FILE *file, const request_t *request);

// In the fewest characters, which are no more than its own line had.
void write_puzzle(FILE *file, const request_t *request);

#endif
