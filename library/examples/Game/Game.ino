// A game in which you pour. It needs no wiring: open the Serial Monitor at 115200 baud, with the
// line ending "New Line".
#include <Pots.h>

#ifdef USE_TINYUSB // Adafruit's nRF52840 boards have no Serial without it
#include <Adafruit_TinyUSB.h>
#endif

const struct {
    char text[25], words[64];
} puzzles[] PROGMEM = {
    {"3 5 4", "With pots of 3 and 5 litres, get exactly 4 into one pot."},
    {"4 9 6", "With pots of 4 and 9 litres, get exactly 6 into one pot."},
    {"8 5 3 to 4 4 0 pour only", "With pots of 8, 5 and 3 litres, split the 8 into 4 and 4."},
};
const uint8_t puzzle_count = sizeof puzzles / sizeof puzzles[0];
const uint8_t undo_max = 15;

uint8_t memory[1100];
pots_t *pots;
uint32_t start[1 + 6];         // each pot's litres, from pot 1
pots_move_t history[undo_max]; // the last moves, as a ring
uint16_t moves, undoable;
bool has_tap, has_drain;
char line[81];

// Returns how many digits the line has, and leaves up to two of them in `digits`.
uint8_t read_line(uint8_t digits[2])
{
    uint8_t length = 0;
    uint8_t count = 0;

    Serial.print(F("> "));
    for (int key = 0; length == 0 || (key != '\n' && key != '\r'); yield()) {
        key = Serial.read();
        if ((key == '\b' || key == 0x7F) && length != 0) {
            length--;
            Serial.print(F("\b \b"));
        } else if (key >= ' ' && key != 0x7F && length < sizeof line) {
            Serial.print(line[length++] = static_cast<char>(key));
        }
    }
    Serial.println();
    line[length < sizeof line ? length : 0] = '\0'; // a line that was cut is none
    for (const char *at = line; (at = strpbrk(at, "0123456789")) != nullptr; at++) {
        digits[count++ % 2] = *at - '0';
    }
    return count;
}

bool choose_puzzle()
{
    uint8_t digits[2];
    char why[80];

    for (uint8_t i = 0; i < puzzle_count; i++) {
        Serial.print(i + 1);
        Serial.print(F(": "));
        Serial.println(strcpy_P(line, puzzles[i].words));
    }
    Serial.println(F("Pick a puzzle by its number, or type your own, such as 5 7 to 6."));
    if (read_line(digits) == 1 && digits[0] >= 1 && digits[0] <= puzzle_count) {
        Serial.println(strcpy_P(line, puzzles[digits[0] - 1].words));
        strcpy_P(line, puzzles[digits[0] - 1].text); // the library reads text from RAM
    }
    if (!pots_check(line, why, sizeof why)) {
        // The console's words for an unknown one advise its help, which this game lacks.
        Serial.println(strstr(why, "help") == nullptr ? why : "that is no puzzle");
        return false;
    }
    pots = pots_start(line, memory, sizeof memory);
    for (uint8_t pot = 1; pot <= pots_count(pots); pot++) {
        start[pot] = pots_level(pots, pot);
    }
    // To learn the rules, try them on pot 1. The game starts with a restart.
    has_tap = pots_set_level(pots, 1, 0) && pots_pour(pots, 0, 1);
    has_drain = pots_set_level(pots, 1, 1) && pots_pour(pots, 1, 0);
    return true;
}

void restart()
{
    for (uint8_t pot = 1; pot <= pots_count(pots); pot++) {
        pots_set_level(pots, pot, start[pot]);
    }
    moves = undoable = 0;
}

void explain()
{
    Serial.println(F("Type 1 2 to pour pot 1 into pot 2."));
    if (has_tap) {
        Serial.println(F("Type 0 1 to fill pot 1 from the tap."));
    }
    if (has_drain) {
        Serial.println(F("Type 1 0 to empty pot 1 into the drain."));
    }
    Serial.println(F("h gives a hint, u takes a move back, r starts again, and q quits."));
}

pots_status_t solve()
{
    while (pots_step(pots) == POTS_WORKING) {
        yield();
    }
    return pots_step(pots);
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
        Serial.println(F("It cannot be won from here. Type u, r or q."));
    }
}

void give_hint()
{
    pots_move_t move;

    if (pots_hint(pots, &move)) {
        Serial.print(F("Try "));
        Serial.print(move.from);
        Serial.print(' ');
        Serial.print(move.to);
        Serial.print(F(". Moves to go: "));
        Serial.println(pots_moves_left(pots));
    } else if (solve() == POTS_GAVE_UP) {
        Serial.println(F("That is too hard for me."));
    }
}

void pour(uint8_t from, uint8_t to)
{
    const uint32_t in_from = pots_level(pots, from);
    const uint32_t in_to = pots_level(pots, to);

    if (!pots_pour(pots, from, to)) {
        Serial.println(F("That move pours nothing, or this puzzle does not have it."));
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

void setup()
{
    Serial.begin(115200);
    while (!Serial) {
        yield();
    }
}

void loop()
{
    if (!choose_puzzle()) {
        return;
    }
    restart();
    explain();

    const pots_status_t status = solve();
    const uint32_t fewest = pots_moves_left(pots);

    for (show_pots(); !pots_goal_reached(pots); show_pots()) {
        uint8_t digits[2];
        const uint8_t count = read_line(digits);
        const int letter = tolower(line[strspn(line, " ")]);

        if (count == 2) {
            pour(digits[0], digits[1]);
        } else if (letter == 'h') {
            give_hint();
        } else if (letter == 'u') {
            undo();
        } else if (letter == 'r') {
            restart();
        } else if (letter == 'q') {
            return;
        } else {
            explain();
        }
    }
    Serial.print(F("You win! Your moves: "));
    Serial.print(moves);
    if (status == POTS_SOLVED) {
        Serial.print(F(". The fewest: "));
        Serial.print(fewest);
    }
    Serial.println('.');
}
