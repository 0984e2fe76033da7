// Of the C library this uses only tolower(), since some cores, such as the Uno Q's, lack most of
// it.
#include "player.h"

#include <ctype.h>

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

// Whatever is not ASCII counts too, so that it is never passed over.
static bool is_letter(char character)
{
    const auto byte = static_cast<uint8_t>(character);

    return (tolower(byte) >= 'a' && tolower(byte) <= 'z') || byte > '~';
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
    while (take_word(at, "to") || take_word(at, "into") || take_word(at, "pot")) {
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

// Whether it starts with a number, and has another.
static bool looks_like_a_puzzle(const char *line)
{
    const char *at = skip_punctuation(line);

    if (!is_digit(*at)) {
        return false;
    }
    while (is_digit(*at)) {
        at++;
    }
    while (*at != '\0' && !is_digit(*at)) {
        at++;
    }
    return *at != '\0';
}

const char *ask_for_puzzle()
{
    Serial.println(F("1: With pots of 3 and 5 litres, get exactly 4 into one pot.\r\n"
                     "2: With pots of 4 and 9 litres, get exactly 6 into one pot.\r\n"
                     "3: With pots of 8, 5 and 3 litres, split the 8 into 4 and 4.\r\n"
                     "Pick a puzzle by its number, or type your own, such as 5 7 to 6."));
    for (;;) {
        const char *const line = read_line();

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
    if (take_word(at, "q") || take_word(at, "quit")) {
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
    const char *line = read_line();
    Command command = {Wish::unknown, 0, 0};
    const Wish wish = take_command(line, command);

    command.wish = is_end(line) ? wish : Wish::unknown;
    return command;
}

void explain_commands(bool has_tap, bool has_drain)
{
    Serial.println(F("Type 1 2 to pour pot 1 into pot 2."));
    if (has_tap) {
        Serial.println(F("Type 0 1, or fill 1, to fill pot 1 from the tap."));
    }
    if (has_drain) {
        Serial.println(F("Type 1 0, or empty 1, to empty pot 1 into the drain."));
    }
    Serial.println(F("h gives a hint, u takes a move back, r starts again, and q quits."));
}
