// Joins a row's cells into a line for the console.
#ifndef QUERY_H
#define QUERY_H

#include "firmware/parser/request.h"
#include "row.h"

typedef struct {
    char text[LINE_LENGTH_MAX + 1];
    const char *refusal; // NULL, or why the row cannot be sent
    bool is_valid;       // the firmware's parser takes it
    request_t request;   // if so, what that reads it as
} query_t;

query_t query_from_row(const row_t *row);

// Whether it starts with a number, and is a puzzle without it.
bool query_may_have_label(const query_t *query);

static inline bool query_is_puzzle(const query_t *query)
{
    return query->is_valid && query->request.takes != TAKES_NOTHING;
}

#endif
