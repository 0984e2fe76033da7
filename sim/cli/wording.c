#include "wording.h"

#include <inttypes.h>
#include <string.h>

void write_sizes(FILE *file, const request_t *request)
{
    for (uint8_t i = 1; i <= request->puzzle.pots; i++) {
        (void)fprintf(file, " %" PRIu32, request->puzzle.pot[i].size);
    }
}

void write_goal(FILE *file, const request_t *request)
{
    const puzzle_t *puzzle = &request->puzzle;
    const bool names_pots = puzzle->goal_kind == GOAL_EACH_POT;

    (void)fputs(puzzle->goal_kind == GOAL_TOTAL ? " total" : "", file);
    for (int i = 1; i <= (names_pots ? puzzle->pots : 1); i++) {
        const uint32_t goal = names_pots ? puzzle->pot[i].goal : puzzle->amount;

        if (i == request->position_of_all || goal == ANY_LEVEL) {
            (void)fputs(goal == ANY_LEVEL ? " _" : " all", file);
        } else {
            (void)fprintf(file, " %" PRIu32, goal);
        }
    }
}

void write_puzzle(FILE *file, const request_t *request)
{
    const puzzle_t *puzzle = &request->puzzle;
    puzzle_t usual = *puzzle;

    pots_set_usual_start(&usual);

    const bool has_from = memcmp(usual.pot, puzzle->pot, sizeof usual.pot) != 0;

    write_sizes(file, request);
    for (uint8_t i = 1; i <= puzzle->pots && has_from; i++) {
        (void)fprintf(file, "%s %" PRIu32, i == 1 ? " from" : "", puzzle->pot[i].level);
    }
    (void)fputs(request->is_abc ? "" : " to", file);
    write_goal(file, request);
    if (puzzle->rules != RULES_TAP_AND_DRAIN) {
        (void)fputs(puzzle->rules == RULES_NO_TAP ? " no tap" : " pour only", file);
    }
}
