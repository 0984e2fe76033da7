// Speaks with the player, and works out what is meant. Nothing here knows the library.
#ifndef GAME_PLAYER_H
#define GAME_PLAYER_H

#include <Arduino.h>

#ifdef USE_TINYUSB // Adafruit's nRF52840 boards have no Serial without it
#include <Adafruit_TinyUSB.h>
#endif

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

// Shows the menu. Returns one of its puzzles, or what may be the player's own. That lasts until
// the next call.
const char *ask_for_puzzle();

// A letter or its whole word, as in `h` or `hint`, or a move, as in `1 2`, `POUR(1,2)` or `fill 1`.
Command ask_for_command();

// In words that ask_for_command() takes.
void say_move(uint8_t from, uint8_t to);

// The text is a puzzle that the library takes.
void explain_goal(const char *puzzle);

void explain_commands(bool has_tap, bool has_drain);

#endif
