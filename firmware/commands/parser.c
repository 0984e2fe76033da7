#include "parser.h"

#include "puzzle_parser.h"
#include "scanner.h"

static const FLASH struct {
    const FLASH char *word;
    command_t command;
    bool takes_puzzle;
} commands[] = {
    {FLASH_INITIALISER("count"), COMMAND_COUNT, true},
    {FLASH_INITIALISER("show"), COMMAND_SHOW, true},
    {FLASH_INITIALISER("help"), COMMAND_HELP, false},
    {FLASH_INITIALISER("?"), COMMAND_HELP, false},
    {FLASH_INITIALISER("info"), COMMAND_INFO, false},
    {FLASH_INITIALISER("crc"), COMMAND_CRC, false},
};

static status_t check_line(const line_t *line)
{
    if (line->lost_input) {
        return STATUS_INPUT_LOST;
    }
    if (line->too_long) {
        return STATUS_LINE_TOO_LONG;
    }
    for (const uint8_t *at = line->text; *at != '\0'; at++) {
        if (*at > '~') {
            return STATUS_NOT_ASCII;
        }
    }
    return STATUS_OK;
}

status_t parse_line(const line_t *line, request_t *request)
{
    const status_t status = check_line(line);
    scanner_t scanner = {0};

    *request = (request_t){0};
    scanner_start(&scanner, line->text);
    if (status != STATUS_OK || scanner_at_end(&scanner)) {
        return status;
    }
    for (uint8_t i = 0; i < (uint8_t)COUNT_OF(commands); i++) {
        if (scanner_take(&scanner, commands[i].word)) {
            request->command = commands[i].command;
            if (!commands[i].takes_puzzle) {
                return scanner_at_end(&scanner) ? STATUS_OK : STATUS_TEXT_AFTER_COMMAND;
            }
            return parse_puzzle(&scanner, request);
        }
    }
    request->command = COMMAND_PLAN;
    return scanner_at_letter(&scanner) ? STATUS_UNKNOWN_COMMAND : parse_puzzle(&scanner, request);
}
