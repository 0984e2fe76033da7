#include "replay.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "answer.h"

enum {
    TOKENS_SEARCHED_FOR_A_STATE = 1000, // for the advice alone, so endless text gets its verdict
};

// The ways in which steps may be numbered, as bits.
enum {
    FROM_0 = 1 << 0,
    FROM_1 = 1 << 1,
    FROM_1_AT_THE_START = 1 << 2, // where the starting state is written out
};

typedef struct {
    puzzle_t puzzle;
    answer_t answer;
    bool only_states;
    bool has_states;
    uint64_t moves;
    unsigned numberings; // that all step numbers so far agree with
    bool has_step_numbers;
    verdict_t verdict;
} replay_t;

// Returns false, as does every function here that finds a fault.
__attribute__((format(printf, 3, 4))) static bool fault(replay_t *replay, verdict_kind_t kind,
                                                        const char *format, ...)
{
    va_list arguments;

    replay->verdict.kind = kind;
    va_start(arguments, format);
    (void)vsnprintf(replay->verdict.why, sizeof replay->verdict.why, format, arguments);
    va_end(arguments);
    return false;
}

static bool unreadable(replay_t *replay, const item_t *item, const char *advice)
{
    const bool has_states =
        !replay->only_states &&
        (replay->has_states || answer_skip_to_state(&replay->answer, TOKENS_SEARCHED_FOR_A_STATE));

    return fault(replay, VERDICT_UNREADABLE, "'%ls', at move %" PRIu64 "; %s%s", item->typed.text,
                 replay->moves + 1, advice, has_states ? "; --states reads the states alone" : "");
}

static item_t next_item(replay_t *replay)
{
    if (replay->only_states) {
        answer_skip_to_state(&replay->answer, UINT64_MAX);
    }
    return answer_read(&replay->answer);
}

typedef struct {
    char text[POTS_MAX * sizeof " 1000000000"];
} litres_t;

// Each with a blank before it.
static litres_t litres_in(const puzzle_t *puzzle)
{
    litres_t litres = {""};

    for (const pot_t *pot = FIRST_POT(puzzle); pot <= LAST_POT(puzzle); pot++) {
        (void)sprintf(strchr(litres.text, '\0'), " %" PRIu32, pot->level);
    }
    return litres;
}

static bool is_in_state(const puzzle_t *puzzle, const item_t *item)
{
    bool same = item->kind == ITEM_STATE;

    for (uint8_t i = 0; i < puzzle->pots; i++) {
        same &= puzzle->pot[i + 1].level == item->number[i];
    }
    return same;
}

static bool move_to_state(puzzle_t *puzzle, const item_t *state)
{
    for (move_t move = 0; move < MOVE(POTS_MAX, POTS_MAX); move++) {
        puzzle_t after = *puzzle;

        if (pots_move_is_allowed(puzzle, move)) {
            pots_make_move(&after, move);
            if (is_in_state(&after, state)) {
                *puzzle = after;
                return true;
            }
        }
    }
    return false;
}

// `last_move` is the item just before, if that is a move.
static bool take_step(replay_t *replay, const item_t *step, const item_t *last_move)
{
    puzzle_t *const puzzle = &replay->puzzle;

    replay->has_states |= step->kind == ITEM_STATE;
    if (is_in_state(puzzle, step)) {
        return true;
    }
    if (step->kind == ITEM_STATE && last_move->kind == ITEM_MOVE) {
        return fault(replay, VERDICT_WRONG, "%ls leads to%s, not to %ls, at move %" PRIu64,
                     last_move->typed.text, litres_in(puzzle).text, step->typed.text,
                     replay->moves);
    }
    replay->moves++;
    if (step->kind == ITEM_STATE) {
        return move_to_state(puzzle, step) ||
               fault(replay, VERDICT_WRONG,
                     "no move that this puzzle allows leads from%s to %ls, at move %" PRIu64,
                     litres_in(puzzle).text, step->typed.text, replay->moves);
    }
    if (!pots_move_is_allowed(puzzle, step->move)) {
        return fault(replay, VERDICT_WRONG, "this puzzle does not allow %ls, at move %" PRIu64,
                     step->typed.text, replay->moves);
    }
    pots_make_move(puzzle, step->move);
    return true;
}

static unsigned numbering_of(uint64_t number, uint64_t move)
{
    return number <= move + 1 && number + 1 >= move ? 1U << (number + 1 - move) : 0;
}

// Those by which the number is that step's own. A repeated state may go with the move that led to
// it, or with the next.
static unsigned numberings_of(const replay_t *replay, const item_t *number, const item_t *step)
{
    return numbering_of(number->number[0], replay->moves + 1) |
           (is_in_state(&replay->puzzle, step) ? numbering_of(number->number[0], replay->moves)
                                               : 0);
}

// From that item to the end.
static bool replay_steps(replay_t *replay, item_t item)
{
    for (item_t last = {0}; item.kind != ITEM_END; last = item, item = next_item(replay)) {
        const bool is_numbered = item.kind == ITEM_NUMBER;

        if (is_numbered) {
            last = item;
            item = next_item(replay);
        }
        if (item.kind != ITEM_STATE && item.kind != ITEM_MOVE) {
            return item.kind == ITEM_UNREADABLE
                       ? unreadable(replay, &item, item.advice)
                       : unreadable(
                             replay, &last,
                             "a number is K before the plan, or a step's number before that step");
        }
        if (replay->moves == 0 && is_in_state(&replay->puzzle, &item) && !replay->has_states) {
            replay->numberings |= FROM_1_AT_THE_START;
        }
        replay->has_step_numbers |= is_numbered;
        if (is_numbered && !last.is_label &&
            (replay->numberings &= numberings_of(replay, &last, &item)) == 0) {
            return unreadable(replay, &last, "a step's number counts on from 1 or from 0");
        }
        if (!take_step(replay, &item, &last)) {
            return false;
        }
    }
    return true;
}

// A number before the plan is K, unless it is the first step's own. Bare, on a line above that
// step, it is that only if later steps have numbers too.
static bool replay_plan(replay_t *replay)
{
    const item_t first = next_item(replay);
    const bool may_have_k = first.kind == ITEM_NUMBER && !first.is_label && !first.is_step;
    const item_t step = may_have_k ? next_item(replay) : first;
    const unsigned as_step_number =
        step.kind != ITEM_NUMBER ? numberings_of(replay, &first, &step) : 0;

    if (!replay_steps(replay, step)) {
        return false;
    }

    const bool is_step_number =
        (replay->numberings & as_step_number) != 0 && (!first.is_bare || replay->has_step_numbers);

    if (may_have_k && !is_step_number && first.number[0] != replay->moves) {
        return fault(replay, VERDICT_WRONG,
                     "K is given as %ls, but the number of moves is %" PRIu64, first.typed.text,
                     replay->moves);
    }
    replay->verdict.length = replay->moves;
    return pots_goal_holds(&replay->puzzle) ||
           fault(replay, VERDICT_WRONG, "the goal is not reached; the pots end with%s litres",
                 litres_in(&replay->puzzle).text);
}

verdict_t replay_answer(const puzzle_t *puzzle, FILE *file, bool only_states)
{
    replay_t replay = {
        .puzzle = *puzzle, .only_states = only_states, .numberings = FROM_0 | FROM_1};

    answer_open(&replay.answer, puzzle, file);
    if (answer_is_over(&replay.answer)) {
        fault(&replay, VERDICT_WRONG, "there is no answer: the input is empty");
    } else if (answer_is_impossible(&replay.answer)) {
        replay.verdict.length = IMPOSSIBLE;
    } else if (only_states && !answer_skip_to_state(&replay.answer, UINT64_MAX)) {
        fault(&replay, VERDICT_UNREADABLE, "there is no state, such as (0, 5), to read");
    } else {
        replay_plan(&replay);
    }
    if (replay.answer.tokens.is_binary) {
        fault(&replay, VERDICT_NOT_TEXT, "the answer is UTF-16 or binary; save it as UTF-8 text");
    }
    return replay.verdict;
}
