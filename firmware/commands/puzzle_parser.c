#include "puzzle_parser.h"

#include "../../hal/board.h"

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
    if (scanner_take(scanner, FLASH_TEXT("from"))) {
        return PART_FROM;
    }
    if (scanner_take(scanner, FLASH_TEXT("to"))) {
        return PART_GOAL;
    }
    if (scanner_take(scanner, FLASH_TEXT("no tap"))) {
        return PART_NO_TAP;
    }
    return scanner_take(scanner, FLASH_TEXT("pour only")) ? PART_POUR_ONLY : PART_NONE;
}

static bool has_a_part(scanner_t ahead)
{
    for (; !scanner_at_end(&ahead); scanner_skip_word(&ahead)) {
        if (scanner_at_letter(&ahead) && take_part(&ahead) != PART_NONE) {
            return true;
        }
    }
    return false;
}

static status_t read_abc(scanner_t *scanner, puzzle_t *puzzle)
{
    const status_t status = scanner_read_list(scanner, LIST_ABC, FIRST_POT(puzzle));

    // The list was read as three sizes, so C stands where a third pot's would.
    puzzle->pots = 2;
    puzzle->amount = puzzle->pot[POSITION_OF_C].size;
    return status == STATUS_OK && !scanner_at_end(scanner) ? STATUS_TEXT_AFTER_ABC : status;
}

static status_t read_goal(scanner_t *scanner, puzzle_t *puzzle)
{
    const bool is_total = scanner_take(scanner, FLASH_TEXT("total"));

    if (scanner_peek_thousands(scanner) <= puzzle_largest_size(puzzle) &&
        !scanner->sizes_have_commas) {
        return STATUS_GOAL_AMBIGUOUS;
    }

    const status_t status = scanner_read_list(scanner, LIST_GOAL, FIRST_POT(puzzle));
    const uint8_t count = scanner->number.position;

    if (status != STATUS_OK) {
        return status;
    }
    if (count == 1 && puzzle->pot[1].goal != ANY_LEVEL) {
        puzzle->goal_kind = is_total ? GOAL_TOTAL : GOAL_ANY_POT;
        puzzle->amount = puzzle->pot[1].goal;
        return STATUS_OK;
    }
    puzzle->goal_kind = GOAL_EACH_POT;
    if (count > 1 && count < puzzle->pots && !is_total) {
        return STATUS_GOAL_TOO_SHORT;
    }
    return count == puzzle->pots && !is_total ? STATUS_OK : STATUS_GOAL_COUNT;
}

static status_t read_part(scanner_t *scanner, part_t part, puzzle_t *puzzle)
{
    if (part == PART_GOAL) {
        return read_goal(scanner, puzzle);
    }
    if (part == PART_FROM) {
        const status_t status = scanner_read_list(scanner, LIST_LEVELS, FIRST_POT(puzzle));

        return status == STATUS_OK && scanner->number.position != puzzle->pots ? STATUS_LEVEL_COUNT
                                                                               : status;
    }
    puzzle->rules = part == PART_NO_TAP ? RULES_NO_TAP : RULES_POUR_ONLY;
    return STATUS_OK;
}

// The first of equals.
static void fill_largest_pot(puzzle_t *puzzle)
{
    const uint32_t size = puzzle_largest_size(puzzle);
    pot_t *pot = FIRST_POT(puzzle);

    while (pot->size != size) {
        pot++;
    }
    pot->level = size;
}

static status_t read_sizes_and_parts(scanner_t *scanner, puzzle_t *puzzle)
{
    status_t status = scanner_read_list(scanner, LIST_SIZES, FIRST_POT(puzzle));
    uint8_t given = 0;

    puzzle->pots = scanner->number.position;
    if (status == STATUS_OK && (puzzle->pots < 2 || puzzle->pots > POTS_MAX)) {
        return STATUS_POT_COUNT;
    }
    while (status == STATUS_OK && !scanner_at_end(scanner)) {
        const part_t part = take_part(scanner);

        if (part == PART_NONE) {
            return STATUS_UNKNOWN_WORD;
        }
        if (given & part) {
            return STATUS_PART_TWICE;
        }
        given = (uint8_t)(given | (part & PARTS_RULES ? PARTS_RULES : part));
        status = read_part(scanner, part, puzzle);
    }
    if (status != STATUS_OK) {
        return status;
    }
    if ((given & PARTS_RULES) && !(given & PART_FROM)) {
        fill_largest_pot(puzzle);
    }
    return given & PART_GOAL ? STATUS_OK : STATUS_NO_GOAL;
}

static status_t check_ranges(const puzzle_t *puzzle, culprit_t *culprit)
{
    bool goal_in_range = puzzle->amount <= LITRES_MAX;

    *culprit = (culprit_t){LIST_SIZES, 0};
    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        culprit->position++;
        if (pot->size == 0 || pot->size > LITRES_MAX) {
            return STATUS_SIZE_OUT_OF_RANGE;
        }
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
static bool stopped_at_unknown_word(scanner_t *scanner, status_t status)
{
    const bool is_within_abc = scanner->number.list == LIST_ABC && scanner->number.position > 1;

    return status != STATUS_PART_TWICE && !is_within_abc && scanner_at_letter(scanner) &&
           take_part(scanner) == PART_NONE;
}

status_t parse_puzzle(scanner_t *scanner, request_t *request)
{
    puzzle_t *puzzle = &request->puzzle;

    request->is_abc = !has_a_part(*scanner);

    status_t status =
        request->is_abc ? read_abc(scanner, puzzle) : read_sizes_and_parts(scanner, puzzle);

    if (stopped_at_unknown_word(scanner, status)) {
        return STATUS_UNKNOWN_WORD;
    }
    if (scanner->alls != 0) {
        if (HAL_FLASH_IS_SMALL || scanner->alls > 1 || request->command == COMMAND_SHOW) {
            return STATUS_ALL_NOT_HERE;
        }
        request->command = COMMAND_ALL;
        request->position_of_all = scanner->position_of_all;
    }

    // The form first: in "1,000 2,000 5" the fault is the comma, not that B is 000.
    request->culprit = scanner->number;
    if (status == STATUS_OK) {
        status = check_ranges(puzzle, &request->culprit);
    }
    if (request->is_abc) {
        request->culprit.list = LIST_ABC;
    }
    return status;
}
