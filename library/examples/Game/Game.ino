// A game in which you pour. It needs no wiring: open the Serial Monitor at 115200 baud, with the
// line ending "New Line".
#include <Pots.h>

#include "player.h"

const uint8_t undo_max = 15;

uint8_t memory[1100];
pots_t *pots;
uint32_t start[1 + 6];         // each pot's litres, from pot 1
pots_move_t history[undo_max]; // the last moves, as a ring
uint16_t moves, undoable;
bool has_tap, has_drain;

pots_status_t solve()
{
    while (pots_step(pots) == POTS_WORKING) {
        yield();
    }
    return pots_step(pots);
}

void restart()
{
    for (uint8_t pot = 1; pot <= pots_count(pots); pot++) {
        pots_set_level(pots, pot, start[pot]);
    }
    moves = undoable = 0;
}

void begin_game(const char *puzzle)
{
    pots = pots_start(puzzle, memory, sizeof memory);
    for (uint8_t pot = 1; pot <= pots_count(pots); pot++) {
        start[pot] = pots_level(pots, pot);
    }
    // To learn the rules, try them on pot 1.
    has_tap = pots_set_level(pots, 1, 0) && pots_pour(pots, 0, 1);
    has_drain = pots_set_level(pots, 1, 1) && pots_pour(pots, 1, 0);
    restart();
}

void show_pots()
{
    for (uint8_t pot = 1; pot <= pots_count(pots); pot++) {
        Serial.print(F("Pot "));
        Serial.print(pot);
        Serial.print(F(": "));
        Serial.print(pots_level(pots, pot));
        Serial.print(F(" of "));
        Serial.println(pots_size(pots, pot));
    }
    if (solve() == POTS_IMPOSSIBLE) {
        Serial.print(F("It cannot be won from here. Type "));
        Serial.println(undoable != 0 ? F("u, r or q.") : F("r or q."));
    }
}

void give_hint()
{
    pots_move_t move;

    if (pots_hint(pots, &move)) {
        Serial.print(F("Try "));
        say_move(move.from, move.to);
        Serial.print(F(". Moves to go: "));
        Serial.println(pots_moves_left(pots));
    } else if (solve() == POTS_GAVE_UP) {
        Serial.println(F("That is too hard for me."));
    }
}

void say_of_pot(uint8_t pot, const __FlashStringHelper *words)
{
    Serial.print(F("Pot "));
    Serial.print(pot);
    Serial.println(words);
}

void explain_refusal(uint8_t from, uint8_t to)
{
    if (from > pots_count(pots) || to > pots_count(pots) || (from == 0 && to == 0)) {
        Serial.println(F("There is no such pot."));
    } else if (from == to) {
        say_of_pot(from, F(" cannot be poured into itself."));
    } else if (from == 0 && !has_tap) {
        Serial.println(F("This puzzle has no tap."));
    } else if (to == 0 && !has_drain) {
        Serial.println(F("This puzzle has no drain."));
    } else if (from != 0 && pots_level(pots, from) == 0) {
        say_of_pot(from, F(" is already empty."));
    } else {
        say_of_pot(to, F(" is already full."));
    }
}

void pour(uint8_t from, uint8_t to)
{
    const uint32_t in_from = pots_level(pots, from);
    const uint32_t in_to = pots_level(pots, to);

    if (!pots_pour(pots, from, to)) {
        explain_refusal(from, to);
        return;
    }
    history[moves++ % undo_max] = {
        from, to, from != 0 ? in_from - pots_level(pots, from) : pots_level(pots, to) - in_to};
    undoable += undoable < undo_max;
}

// The tap and the drain have no level, so setting theirs does nothing.
void undo()
{
    if (undoable == 0) {
        Serial.println(F("I remember no move to take back."));
        return;
    }

    const pots_move_t move = history[--moves % undo_max];

    pots_set_level(pots, move.from, pots_level(pots, move.from) + move.litres);
    pots_set_level(pots, move.to, pots_level(pots, move.to) - move.litres);
    undoable--;
}

void explain_rules(const char *puzzle)
{
    explain_goal(puzzle);
    explain_commands(has_tap, has_drain);
}

// Returns false if the player quits.
bool play_to_the_goal(const char *puzzle)
{
    explain_rules(puzzle);
    for (show_pots(); !pots_goal_reached(pots); show_pots()) {
        const Command command = ask_for_command();

        if (command.wish == Wish::move) {
            pour(command.from, command.to);
        } else if (command.wish == Wish::hint) {
            give_hint();
        } else if (command.wish == Wish::undo) {
            undo();
        } else if (command.wish == Wish::restart) {
            Serial.println(F("Starting again."));
            restart();
        } else if (command.wish == Wish::quit) {
            return false;
        } else {
            explain_rules(puzzle);
        }
    }
    return true;
}

void setup()
{
    Serial.begin(115200);
    while (!Serial) {
        yield();
    }
    Serial.println(F("In the Serial Monitor, choose the line ending \"New Line\"."));
}

// Otherwise it says why not.
bool is_puzzle(const char *text)
{
    char why[80];

    if (pots_check(text, why, sizeof why)) {
        return true;
    }
    Serial.println(why);
    return false;
}

void loop()
{
    const char *const puzzle = ask_for_puzzle();

    if (!is_puzzle(puzzle)) {
        return;
    }
    begin_game(puzzle);

    const pots_status_t status = solve();
    const uint32_t fewest = pots_moves_left(pots);

    if (status == POTS_IMPOSSIBLE) {
        Serial.println(F("That puzzle cannot be won. Pick another."));
        return;
    }
    if (play_to_the_goal(puzzle)) {
        Serial.print(F("You win! Your moves: "));
        Serial.print(moves);
        if (status == POTS_SOLVED) {
            Serial.print(F(". The fewest: "));
            Serial.print(fewest);
        }
        Serial.println('.');
    }
}
