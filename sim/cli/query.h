// Makes a line of text fit to send: trimmed, printable ASCII, and short enough for the console.
#ifndef QUERY_H
#define QUERY_H

#include <stddef.h>
#include <stdint.h>

#include "firmware/terminal/line.h"

// Starts zeroed, and takes a line of any length.
typedef struct {
    char text[LINE_LENGTH_MAX + 1];
    size_t length;
    uint64_t blanks_held; // they count only if more text follows
    uint32_t bytes_held;  // the start of a no-break space or a byte-order mark
    const char *refusal;
} query_t;

void query_add(query_t *query, uint8_t byte);

// Returns NULL, or the error line that says why the query cannot be sent.
const char *query_refusal(const query_t *query);

#endif
