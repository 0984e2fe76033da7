#include "boards.h"

#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

const board_t boards[] = {
#include "boards.inc"
    {0},
};

const board_t *board_named(const char *name)
{
    for (const board_t *board = boards; board->name != NULL; board++) {
        if (strcmp(board->name, name) == 0) {
            return board;
        }
    }
    return NULL;
}

bool board_find_image(const board_t *board, char path[PATH_MAX])
{
    static const char *const folders[] = {".", "../share/pots"};
    char program[PATH_MAX] = "";

    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0) {
        return false;
    }

    const char *home = dirname(program);

    for (size_t i = 0; i < sizeof folders / sizeof folders[0]; i++) {
        if (snprintf(path, PATH_MAX, "%s/%s/%s/pots.hex", home, folders[i], board->name) <
                PATH_MAX &&
            access(path, F_OK) == 0) {
            return true;
        }
    }
    return false;
}
