#include "replay.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "answer.h"
#include "plain.h"

#define NEVER UINT64_MAX // as a number of moves

enum {
    READ_AFTER_A_FAULT = 100000, // steps or words, so that endless text gets its verdict
};

typedef struct {
    puzzle_t puzzle;
    answer_t answer;
    verdict_t verdict;

    item_t k;               // ITEM_END if the answer gives none
    bool has_step_numbers;  // so far
    item_kind_t first_step; // ITEM_END before it
    item_t last;            // before the item that is being taken, unless that was K
    uint64_t moves;
    uint64_t goal_first_held; // after so many moves, or NEVER
    char litres[POTS_MAX * sizeof " 1000000000"];
} replay_t;

static bool has_fault(const replay_t *replay)
{
    return replay->verdict.kind != VERDICT_NO_FAULT;
}

// Only the first fault counts.
__attribute__((format(printf, 3, 4))) static void fault(replay_t *replay, verdict_kind_t kind,
                                                        const char *format, ...)
{
    va_list arguments;

    if (has_fault(replay)) {
        return;
    }
    replay->verdict.kind = kind;
    va_start(arguments, format);
    (void)vsnprintf(replay->verdict.why, sizeof replay->verdict.why, format, arguments);
    va_end(arguments);
}

static void note_form(replay_t *replay, const item_t *item)
{
    if (replay->first_step == ITEM_END && item_is_step(item)) {
        replay->first_step = item->kind;
    }
    if (replay->verdict.not_plain == NULL) {
        replay->verdict.not_plain = why_not_plain(item, replay->first_step);
    }
}

static item_t read_item(replay_t *replay)
{
    const item_t item = answer_read(&replay->answer);

    note_form(replay, &item);
    return item;
}

static void take_unreadable(replay_t *replay, const item_t *item)
{
    fault(replay, VERDICT_UNREADABLE, "'%ls', at move %" PRIu64 "; %s", item->typed.text,
          replay->moves + 1, item->advice);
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

static bool is_in_state(const puzzle_t *puzzle, const item_t *state)
{
    for (uint8_t i = 0; i < puzzle->pots; i++) {
        if (puzzle->pot[i + 1].level != state->number[i]) {
            return false;
        }
    }
    return true;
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

static void take_state(replay_t *replay, const item_t *state)
{
    replay->verdict.has_states = true;
    if (is_in_state(&replay->puzzle, state)) {
        return;
    }
    if (replay->last.kind == ITEM_MOVE) {
        fault(replay, VERDICT_WRONG, "%ls leads to%s, not to %ls, at move %" PRIu64,
              replay->last.typed.text, litres_in(replay), state->typed.text, replay->moves);
        return;
    }
    replay->moves++;
    if (!move_to_state(&replay->puzzle, state)) {
        fault(replay, VERDICT_WRONG,
              "no move that this puzzle allows leads from%s to %ls, at move %" PRIu64,
              litres_in(replay), state->typed.text, replay->moves);
        // Only so that the later steps are counted, and a repeat of this one is not.
        for (uint8_t i = 0; i < replay->puzzle.pots; i++) {
            replay->puzzle.pot[i + 1].level = (uint32_t)LESSER(state->number[i], LITRES_MAX);
        }
    }
}

static void take_move(replay_t *replay, const item_t *move)
{
    replay->moves++;
    if (pots_move_is_allowed(&replay->puzzle, move->move)) {
        pots_make_move(&replay->puzzle, move->move);
    } else {
        fault(replay, VERDICT_WRONG, "this puzzle does not allow %ls, at move %" PRIu64,
              move->typed.text, replay->moves);
    }
}

// Whether the next step may have that number. Steps count from 0 or 1, and the start may be one.
static bool is_own_number(const replay_t *replay, const item_t *number)
{
    const uint64_t most = replay->moves + 1 + replay->verdict.has_states;

    return number->is_label || (number->number[0] >= replay->moves && number->number[0] <= most);
}

// For the item that opens the answer. 1. and Step 1 are the first step's number.
static bool may_be_k(const replay_t *replay, const item_t *item)
{
    return item->kind == ITEM_NUMBER && !item->follows_step &&
           !(item->is_marked && is_own_number(replay, item));
}

// In `1 fill B 2 pour B A`, the 2 shows that the 1 was a step's number, and not K.
static bool counts_on_from_k(const replay_t *replay, const item_t *number)
{
    return !replay->has_step_numbers && replay->last.kind != ITEM_END &&
           number->number[0] == replay->k.number[0] + 1;
}

// Returns the step that follows it, or what cannot be read.
static item_t take_step_number(replay_t *replay, item_t number)
{
    const item_t step = read_item(replay);

    if (counts_on_from_k(replay, &number)) {
        replay->k.kind = ITEM_END;
    }
    replay->has_step_numbers = true;
    replay->last = number;
    if (step.kind == ITEM_UNREADABLE || (item_is_step(&step) && is_own_number(replay, &number))) {
        return step;
    }
    replay->verdict.has_states |= step.kind == ITEM_STATE;
    number.kind = ITEM_UNREADABLE;
    number.advice = "a step's number counts on from 1 or from 0";
    note_form(replay, &number);
    return number;
}

static void note_goal(replay_t *replay)
{
    if (replay->goal_first_held == NEVER && pots_goal_holds(&replay->puzzle)) {
        replay->goal_first_held = replay->moves;
    }
}

static void take_step(replay_t *replay, item_t item)
{
    if (item.kind == ITEM_NUMBER) {
        item = take_step_number(replay, item);
    }
    if (item.kind == ITEM_STATE) {
        take_state(replay, &item);
    } else if (item.kind == ITEM_MOVE) {
        take_move(replay, &item);
    } else {
        take_unreadable(replay, &item);
    }
    replay->last = item;
    note_goal(replay);
}

// A number with a mark, as 6., may never have been meant as K.
static void check_k(replay_t *replay)
{
    const item_t *const k = &replay->k;

    if (k->kind == ITEM_NUMBER && k->number[0] != replay->moves) {
        fault(replay, k->is_marked ? VERDICT_UNREADABLE : VERDICT_WRONG,
              "K is given as %ls, but the number of moves is %" PRIu64, k->typed.text,
              replay->moves);
    }
}

static void check_goal(replay_t *replay)
{
    if (pots_goal_holds(&replay->puzzle)) {
        return;
    }
    if (replay->goal_first_held == NEVER) {
        fault(replay, VERDICT_WRONG, "the goal is not reached; the pots end with%s litres",
              litres_in(replay));
    } else if (replay->goal_first_held == 0) {
        fault(replay, VERDICT_WRONG,
              "the goal held at the start, but is left again; the pots end with%s litres",
              litres_in(replay));
    } else {
        fault(replay, VERDICT_WRONG,
              "the goal held after move %" PRIu64 ", but is left again; the pots end with%s litres",
              replay->goal_first_held, litres_in(replay));
    }
}

// The steps after a fault are taken too, for as long as they may show the answer not to be plain.
static void replay_plan(replay_t *replay, item_t item)
{
    uint32_t steps_left = READ_AFTER_A_FAULT;

    note_goal(replay);
    if (may_be_k(replay, &item)) {
        replay->k = item;
        item = read_item(replay);
    }
    for (; item.kind != ITEM_END; item = read_item(replay)) {
        take_step(replay, item);
        if (has_fault(replay) && (replay->verdict.not_plain != NULL || --steps_left == 0)) {
            replay->verdict.has_states |=
                answer_has_state_within(&replay->answer, READ_AFTER_A_FAULT);
            return;
        }
    }
    check_k(replay);
    check_goal(replay);
    replay->verdict.length = replay->moves;
}

verdict_t replay_answer(const puzzle_t *puzzle, FILE *file, bool only_states)
{
    replay_t replay = {.puzzle = *puzzle, .goal_first_held = NEVER};

    answer_open(&replay.answer, puzzle, file, only_states);

    const item_t first = read_item(&replay);

    if (first.kind == ITEM_IMPOSSIBLE) {
        replay.verdict.length = IMPOSSIBLE;
    } else if (first.kind != ITEM_END) {
        replay_plan(&replay, first);
    } else if (first.follows_prose) {
        fault(&replay, VERDICT_UNREADABLE, "there is no state, such as (0, 5), to read");
    } else {
        fault(&replay, VERDICT_WRONG, "there is no answer: the input is empty, or all comments");
    }
    if (replay.answer.source.is_binary) {
        replay.verdict.kind = VERDICT_NOT_TEXT;
    }
    return replay.verdict;
}
