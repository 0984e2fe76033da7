// An Uno that runs tests/sketches/Probe, and what its calls of the library have cost.
#ifndef PROBE_H
#define PROBE_H

#include "tests/support/session.h"

typedef enum {
    NO_CALL,
    CALL_START,
    CALL_STEP,
    CALL_NEXT_MOVE,
    CALLS,
} call_t;

// The most that any such call took, with the core's interrupts that fell into it.
typedef struct {
    uint32_t cycles;
    uint32_t stack_bytes;
} call_cost_t;

// One board at a time.
session_t *probe_open(void);

call_cost_t probe_cost(call_t call);

#endif
