// A game in which you pour. It needs no wiring: open the Serial Monitor at 115200 baud, with the
// line ending "New Line".
#include <Pots.h>

const char puzzles[][25] PROGMEM = {"3 5 4", "4 9 6", "8 5 3 to 4 4 0 pour only"};
const uint8_t puzzle_count = sizeof puzzles / sizeof puzzles[0];

uint8_t memory[1100];
char line[81];
pots_t *pots;

void read_line()
{
    uint8_t length = 0;

    for (int key = 0; length == 0 || (key != '\n' && key != '\r'); yield()) {
        if ((key = Serial.read()) >= ' ' && length < sizeof line) {
            line[length++] = static_cast<char>(key);
        }
    }
    line[length < sizeof line ? length : 0] = '\0'; // a line that was cut is none
}

bool choose_puzzle()
{
    char why[80];

    for (uint8_t i = 0; i < puzzle_count; i++) {
        Serial.print(i + 1);
        Serial.print(F(": "));
        Serial.println(strcpy_P(line, puzzles[i]));
    }
    Serial.println(F("Pick a puzzle, or type your own."));
    read_line();
    if (strlen(line) == 1 && line[0] >= '1' && line[0] < '1' + puzzle_count) {
        strcpy_P(line, puzzles[line[0] - '1']); // the library reads text from RAM
    }
    if (!pots_check(line, why, sizeof why)) {
        Serial.println(why);
        return false;
    }
    pots = pots_start(line, memory, sizeof memory);
    Serial.println(F("Pour as in 1 2, where 0 is the tap or the drain. h is a hint, and q quits."));
    return true;
}

void show_pots()
{
    for (uint8_t pot = 1; pot <= pots_count(pots); pot++) {
        Serial.print(pots_level(pots, pot));
        Serial.print('/');
        Serial.print(pots_size(pots, pot));
        Serial.print(' ');
    }
    Serial.println();
}

void give_hint()
{
    pots_move_t move;

    while (pots_step(pots) == POTS_WORKING) {
        yield();
    }
    if (!pots_hint(pots, &move)) {
        Serial.println(pots_step(pots) == POTS_IMPOSSIBLE ? F("It cannot be done from here.")
                                                          : F("That is too hard for me."));
        return;
    }
    Serial.print(F("Try "));
    Serial.print(move.from);
    Serial.print(' ');
    Serial.print(move.to);
    Serial.print(F(". Moves to go: "));
    Serial.println(pots_moves_left(pots));
}

void setup()
{
    Serial.begin(115200);
    while (!Serial) {
        yield();
    }
}

void loop()
{
    while (!choose_puzzle()) {
    }
    for (show_pots(); !pots_goal_reached(pots); show_pots()) {
        read_line();
        if (strcmp(line, "q") == 0) {
            return;
        }
        if (strcmp(line, "h") == 0) {
            give_hint();
        } else if (strlen(line) != 3 || line[1] != ' ' ||
                   !pots_pour(pots, line[0] - '0', line[2] - '0')) {
            Serial.println(F("That is no move here."));
        }
    }
    Serial.println(F("You win!"));
}
