#include "replay.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "answer.h"
#include "plain.h"

#define NEVER UINT64_MAX // as a number of moves

enum {
    COPY_BYTES = 1 << 20, // of an answer that is to be read twice; prose is never that long
};

typedef struct {
    puzzle_t puzzle;
    answer_t answer;
    verdict_t verdict;

    // All that tells whether the answer gives K. Each is ITEM_END if there is none.
    item_t opening_number;
    item_t after_opening;
    item_t first_step_number; // after that opening

    bool has_moves;
    bool has_states;
    bool has_moved_by_state; // and not just confirmed the litres
    item_t last;             // before the item that is being taken
    uint64_t moves;
    uint64_t goal_first_held; // after so many moves, or NEVER

    puzzle_t landmark; // an earlier state
    bool has_come_back;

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

// Only the first reason counts here too. NULL is none.
static void note_not_plain(replay_t *replay, const char *why)
{
    if (replay->verdict.not_plain == NULL) {
        replay->verdict.not_plain = why;
    }
}

static item_t read_item(replay_t *replay)
{
    const item_t item = answer_read(&replay->answer);

    note_not_plain(replay, why_not_plain(&item));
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
    replay->has_states = true;
    if (is_in_state(&replay->puzzle, state)) {
        return;
    }
    replay->has_moved_by_state = true;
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
        if (replay->moves == 1) {
            note_not_plain(replay, "starts with numbers that could be sizes, a move, or the pots "
                                   "in another order");
        }
        // Only so that the later steps are counted, and a repeat of this one is not.
        for (uint8_t i = 0; i < replay->puzzle.pots; i++) {
            replay->puzzle.pot[i + 1].level = (uint32_t)LESSER(state->number[i], LITRES_MAX);
        }
    }
}

static void take_move(replay_t *replay, const item_t *move)
{
    replay->has_moves = true;
    replay->moves++;
    if (pots_move_is_allowed(&replay->puzzle, move->move)) {
        pots_make_move(&replay->puzzle, move->move);
    } else {
        fault(replay, VERDICT_WRONG, "this puzzle does not allow %ls, at move %" PRIu64,
              move->typed.text, replay->moves);
    }
}

// Whether a step after so many moves may have that number. Steps count from 0 or 1, and the start
// may be one.
static bool is_own_number(const item_t *number, uint64_t moves, bool has_states)
{
    return number->is_label ||
           (number->number[0] >= moves && number->number[0] <= moves + 1 + has_states);
}

static void take_stray_number(replay_t *replay, item_t number)
{
    number.kind = ITEM_UNREADABLE;
    number.advice = "a step's number counts on from 1 or from 0";
    note_not_plain(replay, why_not_plain(&number));
    take_unreadable(replay, &number);
}

// Returns the item that follows it.
static item_t take_step_number(replay_t *replay, const item_t *number)
{
    const item_t step = read_item(replay);
    const bool is_own =
        item_is_step(&step) && is_own_number(number, replay->moves, replay->has_states);

    if (replay->first_step_number.kind == ITEM_END) {
        replay->first_step_number = *number;
    }
    if (!is_own && step.kind != ITEM_UNREADABLE) {
        take_stray_number(replay, *number);
    }
    replay->last = *number;
    return step;
}

// No shortest plan comes back to a state. The landmark moves on after 1, 2, 4, 8 moves and so on,
// so it is met again in any loop (Brent's method).
static void note_progress(replay_t *replay)
{
    replay->has_come_back |= memcmp(FIRST_POT(&replay->puzzle), FIRST_POT(&replay->landmark),
                                    replay->puzzle.pots * sizeof(pot_t)) == 0;
    if ((replay->moves & (replay->moves - 1)) == 0) {
        replay->landmark = replay->puzzle;
    }
    if (!replay->has_come_back && !has_fault(replay)) {
        replay->answer.source.idle_characters = 0;
    }
}

static void note_goal(replay_t *replay)
{
    if (replay->goal_first_held == NEVER && pots_goal_holds(&replay->puzzle)) {
        replay->goal_first_held = replay->moves;
    }
}

static void take_step(replay_t *replay, item_t item)
{
    const uint64_t moves_before = replay->moves;

    if (item.kind == ITEM_NUMBER) {
        item = take_step_number(replay, &item);
    }
    if (item.kind == ITEM_STATE) {
        take_state(replay, &item);
    } else if (item.kind == ITEM_MOVE) {
        take_move(replay, &item);
    } else if (item.kind == ITEM_UNREADABLE) {
        take_unreadable(replay, &item);
    }
    if (replay->has_moves && replay->has_moved_by_state) {
        note_not_plain(replay, "has both moves and states, and a state does not confirm its move");
    }
    if (replay->moves != moves_before) {
        note_progress(replay);
        note_goal(replay);
    }
    replay->last = item;
}

// The one place that decides whether the number that opens an answer is K.
static void judge_opening_number(replay_t *replay)
{
    const item_t *const number = &replay->opening_number;
    const item_t *const after = &replay->after_opening;
    const item_t *const next_number = &replay->first_step_number;
    const bool fits_first_step = is_own_number(number, 0, false);

    // `Step 1` and `1.` are the first step's number.
    if (number->follows_step || (number->is_marked && fits_first_step)) {
        if (!fits_first_step || !item_is_step(after)) {
            take_stray_number(replay, *number);
        }
        return;
    }
    // So is the 1 of `1 fill B 2 pour B A`, as the 2 shows.
    if (item_is_step(after) && next_number->kind == ITEM_NUMBER &&
        next_number->number[0] == number->number[0] + 1) {
        return;
    }
    // Any other is K. But `6.`, or the 1 of `#1 fill B`, may be the question's number.
    if (number->number[0] != replay->moves) {
        fault(replay, VERDICT_WRONG, "K is given as %ls, but the number of moves is %" PRIu64,
              number->typed.text, replay->moves);
        if (number->is_marked || !after->starts_line) {
            note_not_plain(replay, "opens with a number that need not be K");
        }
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

// The steps after a fault are taken too, since they may show the answer not to be plain.
static void take_steps(replay_t *replay, item_t item)
{
    note_goal(replay);
    if (item.kind == ITEM_NUMBER) {
        replay->opening_number = item;
        replay->after_opening = item = read_item(replay);
    }
    for (; item.kind != ITEM_END; item = read_item(replay)) {
        take_step(replay, item);
    }
}

static void judge_endless_text(replay_t *replay)
{
    if (replay->has_come_back) {
        fault(replay, VERDICT_WRONG,
              "it comes back to litres that it has had, which no shortest plan does, and goes on");
    }
    fault(replay, VERDICT_UNREADABLE,
          "the text goes on for over " STRINGIFY(IDLE_CHARACTERS_MAX) " characters with no move");
}

static verdict_t replay_text(const puzzle_t *puzzle, FILE *file, FILE *copy, bool only_states)
{
    replay_t replay = {.puzzle = *puzzle, .landmark = *puzzle, .goal_first_held = NEVER};

    answer_open(&replay.answer, puzzle, file, copy, only_states);

    const item_t first = read_item(&replay);

    if (first.kind != ITEM_IMPOSSIBLE) {
        take_steps(&replay, first);
    }
    if (replay.answer.source.is_cut_off) {
        judge_endless_text(&replay);
    }
    if (first.kind == ITEM_NUMBER) {
        judge_opening_number(&replay);
    }
    if (first.kind == ITEM_END && first.follows_prose) {
        fault(&replay, VERDICT_UNREADABLE, "there is no state, such as (0, 5), to read");
    } else if (first.kind == ITEM_END) {
        fault(&replay, VERDICT_WRONG, "there is no answer: the input is empty, or all comments");
    } else if (first.kind != ITEM_IMPOSSIBLE) {
        check_goal(&replay);
    }
    replay.verdict.length = first.kind == ITEM_IMPOSSIBLE ? IMPOSSIBLE : replay.moves;
    if (replay.answer.source.is_binary) {
        replay.verdict.kind = VERDICT_NOT_TEXT;
    }
    return replay.verdict;
}

// They could if they reach the goal with no fault, in fewer moves than were found too many.
static bool states_could_settle(const puzzle_t *puzzle, FILE *copy, const verdict_t *verdict)
{
    if (verdict->not_plain == NULL || fflush(copy) != 0 || ferror(copy) ||
        fseek(copy, 0, SEEK_SET) != 0) {
        return false;
    }

    const verdict_t of_states = replay_text(puzzle, copy, NULL, true);

    return of_states.kind == VERDICT_NO_FAULT &&
           (verdict->kind != VERDICT_NO_FAULT || of_states.length < verdict->length);
}

verdict_t replay_answer(const puzzle_t *puzzle, FILE *file, bool only_states)
{
    if (only_states) {
        return replay_text(puzzle, file, NULL, true);
    }

    FILE *const copy = fmemopen(NULL, COPY_BYTES, "w+");

    if (copy == NULL) {
        abort();
    }

    verdict_t verdict = replay_text(puzzle, file, copy, false);

    verdict.states_could_settle = states_could_settle(puzzle, copy, &verdict);
    (void)fclose(copy);
    return verdict;
}
