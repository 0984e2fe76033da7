#include "puzzle_parser.h"

#include "../extras.h"
#include "list_parser.h"

typedef struct {
    scanner_t scanner;
    request_t *request;
    list_t list; // the one read last
    bool sizes_have_commas;
} parser_t;

// What may follow the sizes, as bits, so that a set of them is a byte.
typedef enum ONE_BYTE {
    PART_NONE = 0,
    PART_FROM = 1 << 0,
    PART_GOAL = 1 << 1,
    PART_NO_TAP = 1 << 2,
    PART_POUR_ONLY = 1 << 3,
    PARTS_RULES = PART_NO_TAP | PART_POUR_ONLY,
} part_t;

static part_t take_part(scanner_t *scanner)
{
    if (pots_scanner_take(scanner, FLASH_TEXT("from"))) {
        return PART_FROM;
    }
    if (pots_scanner_take(scanner, FLASH_TEXT("to"))) {
        return PART_GOAL;
    }
    if (pots_scanner_take(scanner, FLASH_TEXT("no tap"))) {
        return PART_NO_TAP;
    }
    return pots_scanner_take(scanner, FLASH_TEXT("pour only")) ? PART_POUR_ONLY : PART_NONE;
}

static bool has_a_part(scanner_t ahead)
{
    for (; !scanner_at_end(&ahead); pots_scanner_skip_word(&ahead)) {
        if (pots_scanner_at_letter(&ahead) && take_part(&ahead) != PART_NONE) {
            return true;
        }
    }
    return false;
}

NOINLINE static status_t read_list(parser_t *parser, list_kind_t kind)
{
    return pots_parse_list(&parser->scanner, kind, &parser->list, &parser->request->culprit);
}

// Gives each pot its entry of the list that was read. A goal that it lacks is any level.
NOINLINE static void deal_out(const list_t *list, list_kind_t kind, puzzle_t *puzzle)
{
    pot_t *pot = FIRST_POT(puzzle);

    for (uint8_t i = 0; i < puzzle->pots; i++, pot++) {
        uint32_t *field = kind == LIST_SIZES    ? &pot->size
                          : kind == LIST_LEVELS ? &pot->level
                                                : &pot->goal;

        *field = i < list->count ? list->entry[i] : ANY_LEVEL;
    }
}

static status_t read_abc(parser_t *parser, puzzle_t *puzzle)
{
    const status_t status = read_list(parser, LIST_ABC);

    if (pots_scanner_take(&parser->scanner, FLASH_TEXT("all"))) {
        return STATUS_NO_GOAL;
    }
    puzzle->pots = 2;
    deal_out(&parser->list, LIST_SIZES, puzzle);
    puzzle->amount = parser->list.entry[2];
    return status == STATUS_OK && !scanner_at_end(&parser->scanner) ? STATUS_TEXT_AFTER_ABC
                                                                    : status;
}

// The word `all` in the goal makes the line that command, and leaves 0 as the first amount.
static status_t take_all(list_t *goal, request_t *request)
{
    for (uint8_t i = 0; i < goal->count && i < POTS_MAX; i++) {
        if (goal->entry[i] == EVERY_AMOUNT) {
            if (LEAVE_OUT_EXTRAS ||
                (request->command != COMMAND_PLAN && request->command != COMMAND_COUNT)) {
                return STATUS_ALL_NOT_HERE;
            }
            request->command = COMMAND_ALL;
            request->takes = TAKES_PUZZLE;
            request->position_of_all = (uint8_t)(i + 1);
            goal->entry[i] = 0;
        }
    }
    return STATUS_OK;
}

static status_t read_goal(parser_t *parser, puzzle_t *puzzle)
{
    const bool is_total = pots_scanner_take(&parser->scanner, FLASH_TEXT("total"));
    list_t *const goal = &parser->list;
    const uint8_t *const text = parser->scanner.at;
    status_t status = read_list(parser, LIST_GOAL);

    if (status != STATUS_OK || (status = take_all(goal, parser->request)) != STATUS_OK) {
        return status;
    }
    if (pots_list_as_one_number(text, parser->scanner.at, parser->sizes_have_commas) <=
        pots_largest_size(puzzle)) {
        return STATUS_GOAL_AMBIGUOUS;
    }
    if (goal->count == 1 && goal->entry[0] != ANY_LEVEL) {
        puzzle->goal_kind = is_total ? GOAL_TOTAL : GOAL_ANY_POT;
        puzzle->amount = goal->entry[0];
        return STATUS_OK;
    }
    if (is_total || goal->count == 1 || goal->count > puzzle->pots) {
        return STATUS_GOAL_COUNT;
    }
    puzzle->goal_kind = GOAL_EACH_POT;
    deal_out(goal, LIST_GOAL, puzzle);
    parser->request->quoted = text;
    return goal->count < puzzle->pots ? STATUS_GOAL_TOO_SHORT : STATUS_OK;
}

static status_t read_part(parser_t *parser, part_t part, puzzle_t *puzzle)
{
    if (part == PART_GOAL) {
        return read_goal(parser, puzzle);
    }
    if (part == PART_FROM) {
        const status_t status = read_list(parser, LIST_LEVELS);

        deal_out(&parser->list, LIST_LEVELS, puzzle);
        return status == STATUS_OK && parser->list.count != puzzle->pots ? STATUS_LEVEL_COUNT
                                                                         : status;
    }
    puzzle->rules = part == PART_NO_TAP ? RULES_NO_TAP : RULES_POUR_ONLY;
    return STATUS_OK;
}

static status_t read_sizes_and_parts(parser_t *parser, puzzle_t *puzzle)
{
    status_t status = read_list(parser, LIST_SIZES);
    uint8_t given = 0;

    if (status != STATUS_OK) {
        return status;
    }
    puzzle->pots = parser->list.count;
    if (puzzle->pots < 2 || puzzle->pots > POTS_MAX) {
        return STATUS_POT_COUNT;
    }
    deal_out(&parser->list, LIST_SIZES, puzzle);
    parser->sizes_have_commas = parser->list.separator == ',';
    while (!scanner_at_end(&parser->scanner)) {
        const part_t part = take_part(&parser->scanner);

        if (part == PART_NONE) {
            return STATUS_UNKNOWN_WORD;
        }
        if (given & part) {
            return STATUS_PART_TWICE;
        }
        given = (uint8_t)(given | (part & PARTS_RULES ? PARTS_RULES : part));
        status = read_part(parser, part, puzzle);
        if (status != STATUS_OK) {
            return status;
        }
    }
    if (!(given & PART_FROM)) {
        pots_set_usual_start(puzzle);
    }
    return given & PART_GOAL ? STATUS_OK : STATUS_NO_GOAL;
}

static status_t check_ranges(const puzzle_t *puzzle, culprit_t *culprit)
{
    bool goal_in_range = puzzle->amount <= LITRES_MAX;
    uint32_t capacity_left = CAPACITY_MAX;

    *culprit = (culprit_t){LIST_SIZES, 0};
    FOR_EACH_POT (pot, puzzle) {
        culprit->position++;
        if (pot->size == 0 || pot->size > LITRES_MAX) {
            return STATUS_SIZE_OUT_OF_RANGE;
        }
        if (POTS_MAX > CAPACITY_MAX / LITRES_MAX && pot->size > capacity_left) {
            return STATUS_CAPACITY;
        }
        capacity_left -= pot->size;
        if (pot->level > pot->size) {
            culprit->list = LIST_LEVELS;
            return STATUS_LEVEL_ABOVE_SIZE;
        }
        if (pot->goal > LITRES_MAX && pot->goal != ANY_LEVEL) {
            goal_in_range = false;
        }
    }
    *culprit = (culprit_t){LIST_GOAL, POSITION_OF_C};
    return goal_in_range ? STATUS_OK : STATUS_GOAL_OUT_OF_RANGE;
}

// A list that such a word cuts short seems to lack a number, but the word is the fault.
static bool stopped_at_unknown_word(parser_t *parser, status_t status)
{
    const bool is_within_list = parser->list.count > (parser->request->is_abc ? 1 : POTS_MAX);

    return status != STATUS_PART_TWICE && !is_within_list &&
           pots_scanner_at_letter(&parser->scanner) && take_part(&parser->scanner) == PART_NONE;
}

// In `no drain` it is the second.
static const uint8_t *unknown_word(scanner_t *scanner)
{
    const uint8_t *const first = scanner->at;
    const bool is_known = pots_scanner_take(scanner, FLASH_TEXT("no")) ||
                          pots_scanner_take(scanner, FLASH_TEXT("pour"));

    return is_known && !scanner_at_end(scanner) ? scanner->at : first;
}

status_t pots_parse_puzzle(scanner_t scanner, request_t *request)
{
    parser_t parser = {.scanner = scanner, .request = request};
    puzzle_t *puzzle = &request->puzzle;

    request->is_abc = !has_a_part(scanner);

    status_t status =
        request->is_abc ? read_abc(&parser, puzzle) : read_sizes_and_parts(&parser, puzzle);

    if (status == STATUS_UNKNOWN_WORD || stopped_at_unknown_word(&parser, status)) {
        request->quoted = unknown_word(&parser.scanner);
        return STATUS_UNKNOWN_WORD;
    }
    // The form first: in "1,000 2,000 5" the fault is the comma, not that B is 000.
    if (status == STATUS_OK) {
        status = check_ranges(puzzle, &request->culprit);
    }
    if (request->is_abc) {
        request->culprit.list = LIST_ABC;
    }
    return status;
}
