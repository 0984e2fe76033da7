// The parts of `make bench`, and how they hold a figure to its limit or its guard.
#ifndef BENCH_H
#define BENCH_H

#include "tests/support/session.h"

enum {
    SAMPLE_SIZE = 3001,
    ANY_PUZZLE_LIMIT = 22000000, // cycles on a 2 KB board: 24 million are 3 s of silence at 8 MHz
};

typedef struct {
    const char *line;
    uint32_t guard; // in cycles
} guarded_line_t;

// A limit comes from the hardware or from a promise. A guard only catches an accident, so it stands
// about a fifth above the measured figure. Move it when a plainer form or a feature is worth the
// price. One that is half above it fails too.
#define GUARD(what, figure, guard)                                                                 \
    hold(what, (double)(figure), "guard <=", (guard) / 1.5, guard, __FILE__, __LINE__)
#define AT_MOST(what, figure, limit)                                                               \
    hold(what, (double)(figure), "limit <=", 0, limit, __FILE__, __LINE__)
#define AT_LEAST(what, figure, limit)                                                              \
    hold(what, (double)(figure), "limit >=", limit, 0, __FILE__, __LINE__)

// A most of 0 is none.
void hold(const char *what, double figure, const char *kind, double least, double most,
          const char *file, int line);

// A Mega whose firmware has the named baseline in place of one of its searches.
session_t *open_baseline(const char *name);

void report_two_pots(void);
void report_wire(void);
void report_methods(void);
void report_shares(void);
void report_library(void);
void report_host(void);
void report_tables(void);

#endif
