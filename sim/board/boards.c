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

static bool find(char path[PATH_MAX], const char *folder, const char *name, const char *file)
{
    char program[PATH_MAX] = "";

    return readlink("/proc/self/exe", program, sizeof program - 1) > 0 &&
           snprintf(path, PATH_MAX, "%s/%s/%s/%s", dirname(program), folder, name, file) <
               PATH_MAX &&
           access(path, F_OK) == 0;
}

bool board_find_image(const board_t *board, char path[PATH_MAX])
{
    return find(path, ".", board->name, "pots.hex") ||
           find(path, "../share/pots", board->name, "pots.hex");
}

bool board_find_pc_firmware(char path[PATH_MAX])
{
    return find(path, ".", "pc", "pots-pc") || find(path, "../libexec", "pots", "pots-pc");
}
