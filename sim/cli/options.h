// The command line.
#ifndef OPTIONS_H
#define OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "sim/board/boards.h"

typedef struct {
    const board_t *board; // NULL for pc
    uint32_t baud;        // 0 for pc
    const char *firmware;
    const char *sketch;
    const char *bootloader;
    const char *port;
    bool check;
    bool states;
    bool echo;
    bool pty;
    bool stats;
    char **words; // the query, if any; ends with NULL
} options_t;

// Ends the program after --help or --version, and on wrong options. Reuses argv for the words.
options_t options_parse(int argc, char **argv);

#endif
