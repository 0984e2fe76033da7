// Of the C library this uses only tolower(), since some cores, such as the Uno Q's, lack most of
// it.
#include "player.h"

#include <ctype.h>

const uint8_t length_max = 80; // of a line, as on the console

// Some cores read only what available() has fetched.
static char read_character()
{
    while (Serial.available() <= 0) {
        yield();
    }
    return static_cast<char>(Serial.read());
}

// Waits for a line that is not empty. The Serial Monitor has shown and edited it already.
static void read_line(char (&line)[length_max + 1])
{
    for (;;) {
        size_t length = 0;

        for (char next = read_character(); next != '\r' && next != '\n'; next = read_character()) {
            if (length < length_max) {
                line[length] = next;
            }
            length++;
        }
        if (length > length_max) {
            Serial.println(F("That line is too long."));
        } else if (length != 0) {
            line[length] = '\0';
            return;
        }
    }
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

// Whatever is not printable ASCII counts too, so that it is never passed over. The rest of a key
// such as Delete may look like a move.
static bool is_letter(char character)
{
    const auto byte = static_cast<uint8_t>(character);

    return (tolower(byte) >= 'a' && tolower(byte) <= 'z') || byte > '~' ||
           (byte != '\0' && byte != '\t' && byte < ' ');
}

static const char *skip_punctuation(const char *at)
{
    while (*at != '\0' && !is_digit(*at) && !is_letter(*at)) {
        at++;
    }
    return at;
}

// Each of these two takes something if it comes next, and otherwise leaves `at` as it is.
static bool take_word(const char *&at, const char *word)
{
    const char *rest = skip_punctuation(at);

    for (; *word != '\0'; word++, rest++) {
        if (tolower(static_cast<uint8_t>(*rest)) != *word) {
            return false;
        }
    }
    if (is_letter(*rest)) {
        return false;
    }
    at = rest;
    return true;
}

static bool take_digit(const char *&at, uint8_t &digit)
{
    const char *const next = skip_punctuation(at);

    if (!is_digit(*next)) {
        return false;
    }
    digit = *next - '0';
    at = next + 1;
    return true;
}

static bool take_pot(const char *&at, uint8_t &pot)
{
    while (take_word(at, "to") || take_word(at, "into") || take_word(at, "the") ||
           take_word(at, "pot") || take_word(at, "jug")) {
    }
    for (char letter[] = "a"; *letter <= 'f'; ++*letter) {
        if (take_word(at, letter)) {
            pot = *letter - 'a' + 1;
            return true;
        }
    }
    return take_digit(at, pot);
}

static bool is_end(const char *at)
{
    return *skip_punctuation(at) == '\0';
}

// The digit of a line such as `2` or `2.`, and otherwise 0.
static uint8_t choice_in(const char *line)
{
    uint8_t digit = 0;

    return take_digit(line, digit) && is_end(line) ? digit : 0;
}

static const char *skip_digits(const char *at)
{
    while (is_digit(*at)) {
        at++;
    }
    return at;
}

// Goes from a number to the next, or to the end of the line.
static const char *next_number(const char *at)
{
    for (at = skip_digits(at); *at != '\0' && !is_digit(*at);) {
        at++;
    }
    return at;
}

// Whether it starts with a number, and has another.
static bool looks_like_a_puzzle(const char *line)
{
    const char *const first = skip_punctuation(line);

    return is_digit(*first) && *next_number(first) != '\0';
}

const char *ask_for_puzzle()
{
    Serial.println(F("1: With pots of 3 and 5 litres, get exactly 4 into one pot.\r\n"
                     "2: With pots of 4 and 9 litres, get exactly 6 into one pot.\r\n"
                     "3: With pots of 8, 5 and 3 litres, split the 8 into 4 and 4.\r\n"
                     "Pick a puzzle by its number, or type your own, such as 5 7 to 6."));
    for (;;) {
        static char line[length_max + 1];

        read_line(line);
        switch (choice_in(line)) {
        case 1:
            return "3 5 4";
        case 2:
            return "4 9 6";
        case 3:
            return "8 5 3 to 4 4 0 pour only";
        default:
            if (looks_like_a_puzzle(line)) {
                return line;
            }
            Serial.println(
                F("Type 1, 2 or 3. Or type 5 7 to 6 for 6 litres with pots of 5 and 7."));
        }
    }
}

// Returns its wish, and notes the pots of a move.
static Wish take_command(const char *&at, Command &command)
{
    if (take_word(at, "h") || take_word(at, "hint")) {
        return Wish::hint;
    }
    if (take_word(at, "u") || take_word(at, "undo")) {
        return Wish::undo;
    }
    if (take_word(at, "r") || take_word(at, "restart")) {
        return Wish::restart;
    }
    if (take_word(at, "q") || take_word(at, "quit") || take_word(at, "exit")) {
        return Wish::quit;
    }
    if (take_word(at, "fill")) {
        return take_pot(at, command.to) ? Wish::move : Wish::unknown;
    }
    if (take_word(at, "empty") || take_word(at, "drop")) {
        return take_pot(at, command.from) ? Wish::move : Wish::unknown;
    }
    take_word(at, "pour");
    take_word(at, "from");
    return take_pot(at, command.from) && take_pot(at, command.to) ? Wish::move : Wish::unknown;
}

Command ask_for_command()
{
    char line[length_max + 1];
    const char *at = line;
    Command command = {Wish::unknown, 0, 0};

    read_line(line);

    const Wish wish = take_command(at, command);

    command.wish = is_end(at) ? wish : Wish::unknown;
    return command;
}

void say_move(uint8_t from, uint8_t to)
{
    if (from == 0) {
        Serial.print(F("fill "));
        Serial.print(to);
    } else if (to == 0) {
        Serial.print(F("empty "));
        Serial.print(from);
    } else {
        Serial.print(F("pour "));
        Serial.print(from);
        Serial.print(F(" into "));
        Serial.print(to);
    }
}

// It follows the word `to`, or is the C of `A B C`.
static const char *goal_in(const char *puzzle)
{
    for (const char *at = puzzle; *at != '\0'; at++) {
        if (take_word(at, "to")) {
            return at;
        }
    }
    return next_number(next_number(skip_punctuation(puzzle)));
}

void explain_goal(const char *puzzle)
{
    const char *at = goal_in(puzzle);
    const bool is_total = take_word(at, "total");
    uint8_t entries = 0;

    Serial.print(F("The goal, in litres:"));
    while (*at != '\0' && !is_letter(*at)) {
        if (is_digit(*at)) {
            for (Serial.print(' '); is_digit(*at); at++) {
                Serial.print(*at);
            }
            entries++;
        } else if (*at == '_' || *at == '*') {
            Serial.print(F(" any"));
            at++;
            entries++;
        } else {
            at++;
        }
    }
    if (is_total) {
        Serial.println(F(" in all pots together."));
    } else {
        Serial.println(entries == 1 ? F(" in any pot.") : F(", pot by pot."));
    }
}

void explain_commands(bool has_tap, bool has_drain)
{
    if (has_tap) {
        Serial.println(F("Type fill 1 to fill pot 1 from the tap."));
    }
    if (has_drain) {
        Serial.println(F("Type empty 1 to empty pot 1 into the drain."));
    }
    Serial.println(F("Type pour 1 into 2, or just 1 2, to pour pot 1 into pot 2."));
    Serial.println(F("h gives a hint, u takes a move back, r starts again, and q quits."));
}
