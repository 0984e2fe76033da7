#include "replay.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "answer.h"
#include "client.h"
#include "sim/exit.h"

noreturn void wrong(const char *format, ...)
{
    va_list arguments;

    (void)fputs("wrong: ", stdout);
    va_start(arguments, format);
    (void)vprintf(format, arguments);
    va_end(arguments);
    client_print("");
    exit(EXIT_WRONG_ANSWER);
}

// The result lasts until the next call.
static const char *litres_in(const puzzle_t *puzzle)
{
    static char litres[POTS_MAX * sizeof " 1000000000"];

    litres[0] = '\0';
    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        (void)sprintf(strchr(litres, '\0'), " %" PRIu32, pot->level);
    }
    return litres + 1;
}

static void make_move(puzzle_t *puzzle, const item_t *item, uint64_t step)
{
    const uint64_t first = item->number[0];
    const uint64_t last = item->number[item->count - 1];
    const move_t move =
        MOVE(item->kind == ITEM_FILL ? OUTSIDE : first, item->kind == ITEM_DROP ? OUTSIDE : last);
    const bool has_pot_0 = first == 0 || last == 0;

    if (has_pot_0 || first > POTS_MAX || last > POTS_MAX || !pots_move_is_allowed(puzzle, move)) {
        wrong("this puzzle does not allow %ls, at move %" PRIu64 "%s", item->typed.text, step,
              has_pot_0 ? "; pots count from 1" : "");
    }
    pots_make_move(puzzle, move);
}

static bool is_in_state(const puzzle_t *puzzle, const item_t *state)
{
    bool same = state->count == puzzle->pots;

    for (uint8_t i = 0; i < state->count; i++) {
        same &= puzzle->pot[i + 1].level == state->number[i];
    }
    return same;
}

static void move_to_state(puzzle_t *puzzle, const item_t *state, uint64_t step)
{
    if (state->count != puzzle->pots) {
        wrong("'%ls' is no state of %d pots, at move %" PRIu64, state->typed.text, puzzle->pots,
              step);
    }
    for (move_t move = 0; move < MOVE(POTS_MAX, POTS_MAX); move++) {
        puzzle_t after = *puzzle;

        if (pots_move_is_allowed(puzzle, move)) {
            pots_make_move(&after, move);
            if (is_in_state(&after, state)) {
                *puzzle = after;
                return;
            }
        }
    }
    wrong("no move that this puzzle allows leads from %s to %ls, at move %" PRIu64,
          litres_in(puzzle), state->typed.text, step);
}

static void expect_end(answer_t *answer, const item_t *last)
{
    const item_t item = answer_read(answer);

    if (item.kind != ITEM_END) {
        wrong("'%ls' follows %ls", item.typed.text, last->typed.text);
    }
}

// From that item on. Returns the number of moves.
static uint64_t replay_plan(puzzle_t *puzzle, answer_t *answer, item_t item)
{
    const bool has_states = item.kind == ITEM_STATE;
    uint64_t moves = 0;

    if (has_states && is_in_state(puzzle, &item)) {
        item = answer_read(answer);
    }
    for (; item.kind != ITEM_END && item.kind != ITEM_SUCCESS; item = answer_read(answer)) {
        moves++;
        if (item.kind == ITEM_STATE && has_states) {
            move_to_state(puzzle, &item, moves);
        } else if (item.kind >= ITEM_FILL && !has_states) {
            make_move(puzzle, &item, moves);
        } else {
            wrong("'%ls' is no %s, at move %" PRIu64
                  "; write only moves such as POUR(1,2) or pour A B, "
                  "or only states such as (0, 5)",
                  item.typed.text, has_states ? "state" : "move", moves);
        }
    }
    expect_end(answer, &item);
    return moves;
}

uint64_t replay(puzzle_t puzzle, FILE *file)
{
    answer_t answer = answer_open(file);
    const item_t first = answer_read(&answer);

    if (first.kind == ITEM_END) {
        wrong("there is no answer: the input is empty");
    }
    if (first.kind == ITEM_IMPOSSIBLE) {
        expect_end(&answer, &first);
        return IMPOSSIBLE;
    }

    const bool has_k = first.kind == ITEM_NUMBER;
    const uint64_t moves = replay_plan(&puzzle, &answer, has_k ? answer_read(&answer) : first);

    if (has_k && first.number[0] != moves) {
        wrong("K is given as %ls, but the number of moves is %" PRIu64, first.typed.text, moves);
    }
    if (!pots_goal_holds(&puzzle)) {
        wrong("the goal is not reached; the pots end with %s litres", litres_in(&puzzle));
    }
    return moves;
}
