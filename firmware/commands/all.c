#include "all.h"

#include "../terminal/input.h"
#include "../terminal/print.h"
#include "error_words.h"
#include "errors.h"
#include "solve.h"

#define NO_AMOUNT UINT32_MAX

NOINLINE static uint32_t most_that_fits(const puzzle_t *puzzle, const pot_t *pot)
{
    const uint32_t room =
        puzzle->goal_kind == GOAL_EACH_POT ? pot->size : pots_room_for_amount(puzzle);

    return LESSER(room, LITRES_MAX);
}

static void print_hardest(uint32_t amount, uint32_t length)
{
    print_text(FLASH_TEXT("hardest: "));
    if (amount == NO_AMOUNT) {
        print_line(FLASH_TEXT("none, as every amount is impossible"));
    } else {
        print_number(amount);
        print_text(FLASH_TEXT(", in "));
        print_number(length);
        print_line(length == 1 ? FLASH_TEXT(" move") : FLASH_TEXT(" moves"));
    }
}

void print_all_amounts(result_t *result, uint8_t position)
{
    puzzle_t *puzzle = result->puzzle;
    pot_t *pot = &puzzle->pot[position];
    uint32_t *amount = puzzle->goal_kind == GOAL_EACH_POT ? &pot->goal : &puzzle->amount;
    uint32_t hardest = NO_AMOUNT;
    uint32_t longest = 0;
    bool has_unknown = false;
    notes_t notes = NO_NOTES;
    race_t *race = MEMORY_IS_SMALL
                       ? NULL
                       : pots_race_start(result, position, hal_workspace, hal_workspace_bytes());

    for (*amount = 0; *amount <= most_that_fits(puzzle, pot); *amount += result->unit) {
        if (race != NULL) {
            solve_in_race(race, result);
            race = result->outcome == OUTCOME_REFUSED ? NULL : race;
        }
        if (race == NULL) {
            notes = solve(result, notes);
        }
        if (input_cancelled()) {
            return;
        }
        print_number(*amount);
        print_char(' ');
        if (result->outcome == OUTCOME_REFUSED) {
            has_unknown = true;
            print_line(FLASH_TEXT("unknown"));
        } else {
            print_count(result);
        }
        if (result->outcome == OUTCOME_SOLVED &&
            (hardest == NO_AMOUNT || result->length > longest)) {
            hardest = *amount;
            longest = result->length;
        }
    }
    if (has_unknown) {
        errors_report(FLASH_TEXT("the hardest amount is unknown; a full search " WORDS_MEMORY));
    } else {
        print_hardest(hardest, longest);
    }
}
