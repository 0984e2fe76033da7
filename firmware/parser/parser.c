#include "parser.h"

#include "../extras.h"
#include "puzzle_parser.h"
#include "scanner.h"

static const FLASH struct {
    const FLASH char *word;
    command_t command;
} commands[] = {
    {FLASH_INITIALISER("count"), COMMAND_COUNT}, {FLASH_INITIALISER("show"), COMMAND_SHOW},
    {FLASH_INITIALISER("trace"), COMMAND_TRACE}, {FLASH_INITIALISER("help"), COMMAND_HELP},
    {FLASH_INITIALISER("?"), COMMAND_HELP},      {FLASH_INITIALISER("info"), COMMAND_INFO},
    {FLASH_INITIALISER("crc"), COMMAND_CRC},
};

// A line that starts with no command's word is a puzzle.
static command_t take_command(scanner_t *scanner)
{
    for (uint8_t i = 0; i < (uint8_t)COUNT_OF(commands); i++) {
        if (pots_scanner_take(scanner, commands[i].word)) {
            return commands[i].command;
        }
    }
    return COMMAND_PLAN;
}

status_t pots_parse_line(const char *line, request_t *request)
{
    scanner_t scanner = {pots_skip_blanks((const uint8_t *)line)};

    *request = (request_t){0};
    if (scanner_at_end(&scanner)) {
        return STATUS_OK;
    }
    request->command = take_command(&scanner);
    if (request->command == COMMAND_PLAN && pots_scanner_at_letter(&scanner)) {
        return STATUS_UNKNOWN_COMMAND;
    }
    if (LEAVE_OUT_EXTRAS && request->command == COMMAND_TRACE) {
        return STATUS_TRACE_NOT_HERE;
    }
    if (takes_puzzle(request->command)) {
        return pots_parse_puzzle(scanner, request);
    }
    return scanner_at_end(&scanner) ? STATUS_OK : STATUS_TEXT_AFTER_COMMAND;
}
