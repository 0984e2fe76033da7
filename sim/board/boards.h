// The boards of hal/boards.txt, and where their images are.
#ifndef BOARDS_H
#define BOARDS_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;
    const char *chip;
    uint32_t hertz;
    uint32_t sram_bytes;
    uint32_t baud;
} board_t;

// Ends with an entry that has no name.
extern const board_t boards[];

// NULL if there is no such board.
const board_t *board_named(const char *name);

// These look relative to this program, as built and as installed: for the board's HEX file, and
// for the firmware that runs on this computer.
bool board_find_image(const board_t *board, char path[PATH_MAX]);
bool board_find_pc_firmware(char path[PATH_MAX]);

#endif
