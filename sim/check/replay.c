#include "replay.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "answer.h"

enum {
    READ_AFTER_A_FAULT = 10000, // words or steps, so that endless text gets its verdict
};

typedef struct {
    puzzle_t puzzle;
    answer_t answer;
    bool has_states;
    uint64_t moves;
    char litres[POTS_MAX * sizeof " 1000000000"];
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
        !replay->answer.only_states &&
        (replay->has_states || answer_skip_to_state(&replay->answer, READ_AFTER_A_FAULT));

    return fault(replay, VERDICT_UNREADABLE, "'%ls', at move %" PRIu64 "; %s%s", item->typed.text,
                 replay->moves + 1, advice, has_states ? "; --states reads the states alone" : "");
}

// Each with a blank before it.
static const char *litres_in(replay_t *replay)
{
    char *end = replay->litres;

    for (uint8_t pot = 1; pot <= replay->puzzle.pots; pot++) {
        end += sprintf(end, " %" PRIu32, replay->puzzle.pot[pot].level);
    }
    return replay->litres;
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

        if (pots_move_is_allowed(puzzle, move) && pots_make_move(&after, move) != 0 &&
            is_in_state(&after, state)) {
            *puzzle = after;
            return true;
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
                     last_move->typed.text, litres_in(replay), step->typed.text, replay->moves);
    }
    replay->moves++;
    if (step->kind == ITEM_STATE) {
        return move_to_state(puzzle, step) ||
               fault(replay, VERDICT_WRONG,
                     "no move that this puzzle allows leads from%s to %ls, at move %" PRIu64,
                     litres_in(replay), step->typed.text, replay->moves);
    }
    if (!pots_move_is_allowed(puzzle, step->move)) {
        return fault(replay, VERDICT_WRONG, "this puzzle does not allow %ls, at move %" PRIu64,
                     step->typed.text, replay->moves);
    }
    pots_make_move(puzzle, step->move);
    return true;
}

// Whether a step may have that number. Steps count from 0 or 1, and the start may be one.
static bool is_own_number(const replay_t *replay, const item_t *number)
{
    return number->is_label || (number->number[0] >= replay->moves &&
                                number->number[0] <= replay->moves + 1 + replay->has_states);
}

// A number that opens the answer is K, unless the next number before a step is one more.
static bool replay_plan(replay_t *replay)
{
    answer_t *const answer = &replay->answer;
    item_t item = answer_read(answer);
    const item_t k = item;
    bool has_k = k.kind == ITEM_NUMBER && !k.is_step && !(k.is_marked && is_own_number(replay, &k));
    bool has_numbers = false;

    item = has_k ? answer_read(answer) : item;
    for (item_t last = {0}; item.kind != ITEM_END; last = item, item = answer_read(answer)) {
        if (item.kind == ITEM_NUMBER) {
            has_k &= has_numbers || last.kind == ITEM_END || item.number[0] != k.number[0] + 1;
            has_numbers = true;
            last = item;
            item = answer_read(answer);
        }
        if (item.kind == ITEM_UNREADABLE) {
            return unreadable(replay, &item, item.advice);
        }
        if (last.kind == ITEM_NUMBER && (item.kind < ITEM_STATE || !is_own_number(replay, &last))) {
            return unreadable(replay, &last, "a step's number counts on from 1 or from 0");
        }
        if (!take_step(replay, &item, &last)) {
            return false;
        }
    }
    if (has_k && k.number[0] != replay->moves) {
        return fault(replay, k.is_marked ? VERDICT_UNREADABLE : VERDICT_WRONG,
                     "K is given as %ls, but the number of moves is %" PRIu64, k.typed.text,
                     replay->moves);
    }
    replay->verdict.length = replay->moves;
    return pots_goal_holds(&replay->puzzle) ||
           fault(replay, VERDICT_WRONG, "the goal is not reached; the pots end with%s litres",
                 litres_in(replay));
}

verdict_t replay_answer(const puzzle_t *puzzle, FILE *file, bool only_states)
{
    replay_t replay = {.puzzle = *puzzle};
    answer_t *const answer = &replay.answer;

    answer_open(answer, puzzle, file, only_states);
    if (answer_says_only(answer, NULL)) {
        fault(&replay, VERDICT_WRONG, "there is no answer: the input is empty, or all comments");
    } else if (answer_says_only(answer, L"impossible ")) {
        replay.verdict.length = IMPOSSIBLE;
    } else if (only_states && !answer_skip_to_state(answer, UINT64_MAX)) {
        fault(&replay, VERDICT_UNREADABLE, "there is no state, such as (0, 5), to read");
    } else {
        replay_plan(&replay);
    }
    // What follows a fault may raise doubt too.
    for (int left = READ_AFTER_A_FAULT; left != 0 && replay.verdict.kind == VERDICT_WRONG; left--) {
        answer_read(answer);
    }
    replay.verdict.doubt = answer->tokens.doubt;
    if (answer->tokens.is_binary) {
        fault(&replay, VERDICT_NOT_TEXT, "the answer is UTF-16 or binary; save it as UTF-8 text");
    }
    return replay.verdict;
}
