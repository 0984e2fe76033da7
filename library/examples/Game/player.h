// Asks the player, and works out what is meant. Nothing here knows the library.
#ifndef GAME_PLAYER_H
#define GAME_PLAYER_H

#include "lines.h"

enum class Wish : uint8_t {
    move,
    hint,
    undo,
    restart,
    quit,
    unknown
};

struct Command {
    Wish wish;
    uint8_t from, to; // of a move: pots, or 0 for the tap and the drain
};

// Shows the menu. Returns one of its puzzles, or what may be the player's own.
const char *ask_for_puzzle();

// A letter or its whole word, as in `h` or `hint`, or a move, as in `1 2`, `POUR(1,2)` or `fill 1`.
Command ask_for_command();

void explain_commands(bool has_tap, bool has_drain);

#endif
