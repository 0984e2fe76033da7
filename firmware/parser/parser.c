#include "parser.h"

#include "puzzle_parser.h"
#include "scanner.h"

#define COMMAND_WORD(name, word, takes, reply, help)                                               \
    {FLASH_INITIALISER(word), COMMAND_##name, takes},

static const FLASH struct {
    const FLASH char *word;
    command_t command;
    takes_t takes;
} commands[] = {COMMAND_TABLE(COMMAND_WORD)};

// A line that starts with no command's word is a puzzle.
static void take_command(scanner_t *scanner, request_t *request)
{
    request->command = COMMAND_PLAN;
    request->takes = TAKES_ANSWER;
    for (uint8_t i = 0; i < (uint8_t)COUNT_OF(commands); i++) {
        if (pots_scanner_take(scanner, commands[i].word)) {
            request->command = commands[i].command;
            request->takes = commands[i].takes;
            return;
        }
    }
}

status_t pots_parse_line(const char *line, request_t *request)
{
    scanner_t scanner = {pots_skip_blanks((const uint8_t *)line)};

    *request = (request_t){.command = COMMAND_NONE, .takes = TAKES_NOTHING};
    if (scanner_at_end(&scanner)) {
        return STATUS_OK;
    }
    take_command(&scanner, request);
    for (const uint8_t *at = scanner.at; *at != '\0'; at++) {
        if (*at > '~') {
            return STATUS_NOT_ASCII;
        }
    }
    if (request->takes == TAKES_NOTHING) {
        return scanner_at_end(&scanner) ? STATUS_OK : STATUS_TEXT_AFTER_COMMAND;
    }
    if (request->command == COMMAND_PLAN && pots_scanner_at_letter(&scanner)) {
        return STATUS_UNKNOWN_COMMAND;
    }
    return pots_parse_puzzle(scanner, request);
}
