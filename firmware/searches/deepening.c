#include "deepening.h"

enum {
    MOVES_MAX = UINT8_MAX - 1, // so that any bound of 255 cuts a plan short
    MOVES_WORTH_A_MEMO = 3,    // with fewer left, to search again is quicker than to ask
};

// A turn is to try a move, to enter a ply, to come back to one, or to ask the memo.
enum {
    WORK_OF_A_TURN = 360,
    WORK_OF_A_POT = 40,     // in each turn
    WORK_OF_A_KEY_BYTE = 6, // too
    WORK_IN_A_STEP = 16000, // after which no move is begun
};

_Static_assert(WORK_IN_A_STEP + BOUND_WORK_MAX < 60000, "a step takes less than 4 ms");

// The plies share their choices, so that more of them fit, and one that is come back to starts its
// choices again. The last ply is entered most often, so it has its own.
static choices_t *choices_of(deepening_t *search)
{
    return search->moves_left == 0 ? &search->last_choices : &search->choices;
}

// Starts the choices for the ply's move, from the pots as they are.
static void start_choices(deepening_t *search)
{
    const puzzle_t *const puzzle = &search->scaled->puzzle;
    const ply_t *const ply = search->ply;
    const move_t last = ply == search->plies ? NO_MOVE : ply[-1].move;

    search->work += search->work_of_a_turn;
    pots_choices_start(choices_of(search), puzzle->rules, pots_sets_of(puzzle, ply->untouched),
                       last);

    // Any other last move would put the amount into a pot in a shorter plan too.
    if (search->moves_left == 0 && last != NO_MOVE && puzzle->goal_kind == GOAL_ANY_POT) {
        pots_choices_keep_connected_pours(choices_of(search));
        search->excess = 1;
    }
}

// It tries the plans of one move more than are ruled out.
NOINLINE static void start_round(deepening_t *search)
{
    search->moves_left = search->result->moves_ruled_out;
    if (search->moves_left >= search->moves_max) {
        result_pass_on(search->result);
        return;
    }
    search->ply = search->plies;
    search->ply->untouched = pots_partly_full(&search->scaled->puzzle);
    search->excess = 0;
    search->memo.first = (uint8_t *)(search->ply + search->moves_left + 1);
    start_choices(search);
}

static void start_first_round(deepening_t *search)
{
    if (search->bound != NULL) {
        const uint8_t moves = pots_bound_update(search->bound, ALL_POTS, MOVES_MAX);

        search->result->moves_ruled_out = moves == 0 ? 0 : (uint8_t)(moves - 1);
    }
    start_round(search);
}

static void end_round(deepening_t *search)
{
    const uint16_t ruled_out = (uint16_t)(search->result->moves_ruled_out + search->excess);

    if (search->excess == 0) {
        result_prove_impossible(search->result, REASON_ALL_TRIED);
    } else {
        search->result->moves_ruled_out = (uint8_t)LESSER(ruled_out, MOVES_MAX);
        start_round(search);
    }
}

// The plan takes the place of the puzzle, and never catches up with the plies that it comes from.
static void keep_plan(const deepening_t *search)
{
    result_t *const result = search->result;
    move_t *move = (move_t *)search->scaled;

    result->outcome = OUTCOME_SOLVED;
    result->length = result->moves_ruled_out + 1U;
    result->moves = move;
    for (const ply_t *ply = search->plies; ply <= search->ply; ply++) {
        *move++ = ply->move;
    }
}

// Returns whether the goal may be within the moves left, and otherwise notes how far beyond it is.
static bool measure_distance(deepening_t *search, pot_set_t untouched)
{
    const uint8_t moves_left = search->moves_left;
    // Untouched pots make the bound costly, so then the cheap count of wrong pots comes first.
    uint8_t moves = untouched != 0 ? pots_moves_needed(&search->scaled->puzzle) : 0;

    if (search->bound != NULL && moves <= moves_left) {
        moves = pots_bound_update(search->bound, untouched, moves_left);
        search->work += search->bound->work;
    }
    // Only that count can tell that the goal holds: a bound of 0 does not.
    if (moves == 0) {
        moves = pots_moves_needed(&search->scaled->puzzle);
    }
    if (moves > moves_left && (search->excess == 0 || moves - moves_left < search->excess)) {
        search->excess = (uint8_t)(moves - moves_left);
    }
    return moves <= moves_left;
}

// Returns false if an earlier or a shorter way led there, so that this is not the tie rule's plan.
static bool enter_memo(deepening_t *search)
{
    if (search->memo.entries == 0 || search->moves_left < MOVES_WORTH_A_MEMO) {
        return true;
    }
    search->work += search->work_of_a_turn;
    return pots_memo_enter(&search->memo, search->scaled, search->moves_left);
}

// The moves are tried in the order of the tie rule, so the first plan found is the right one.
static void try_move(deepening_t *search, move_t move)
{
    puzzle_t *const puzzle = &search->scaled->puzzle;
    ply_t *const ply = search->ply;
    // Most plies have none, and are spared the lookups.
    const pot_set_t untouched =
        ply->untouched == 0 ? 0 : ply->untouched & (pot_set_t)~used_by(move);

    search->work += search->work_of_a_turn;
    ply->move = move;
    ply->poured = pots_make_move(puzzle, move);
    if (measure_distance(search, untouched)) {
        if (search->moves_left == 0) {
            keep_plan(search);
            return;
        }
        if (enter_memo(search)) {
            (++search->ply)->untouched = untouched;
            search->moves_left--;
            start_choices(search);
            return;
        }
    }
    pots_undo_move(puzzle, move, ply->poured);
}

static void go_back(deepening_t *search)
{
    const ply_t *const ply = --search->ply;

    // Many plans are found in one dive, which is quicker without a memo. Opening it ends the step.
    if (search->memo.entries == 0 && pots_memo_open(&search->memo, search->scaled)) {
        search->work += WORK_IN_A_STEP;
    }
    pots_undo_move(&search->scaled->puzzle, ply->move, ply->poured);
    if (search->moves_left++ != 0) {
        start_choices(search);
        pots_choices_go_on_after(&search->choices, ply->move);
    }
}

NOINLINE work_t pots_deepening_step(deepening_t *search)
{
    search->work = 0;
    if (search->ply == NULL) {
        start_first_round(search);
        return search->work;
    }
    while (search->work < WORK_IN_A_STEP && search->result->outcome == OUTCOME_OPEN) {
        const move_t move = pots_choices_next(choices_of(search));

        if (move != NO_MOVE) {
            try_move(search, move);
        } else if (search->ply != search->plies) {
            go_back(search);
        } else {
            end_round(search);
        }
    }
    return search->work;
}

NOINLINE void pots_deepening_start(deepening_t *search, size_t workspace_bytes,
                                   const potfuls_t *table, result_t *result)
{
    uint8_t *const workspace = (uint8_t *)search;
    const size_t bound_start = ROUND_UP(sizeof *search + sizeof(scaled_t), bound_t);
    const size_t plies_start =
        ROUND_UP(bound_start + (table != NULL ? pots_bound_bytes(result->puzzle) : 0), ply_t);

    if (workspace_bytes < plies_start) {
        result_pass_on(result);
        return;
    }

    const size_t plies = (workspace_bytes - plies_start) / sizeof(ply_t);

    search->result = result;
    search->scaled = (void *)(search + 1);
    search->bound = table != NULL ? (void *)(workspace + bound_start) : NULL;
    search->plies = (void *)(workspace + plies_start);
    search->ply = NULL;
    search->moves_max = (uint8_t)LESSER(plies, MOVES_MAX);
    pots_scaled_start(search->scaled, result);
    search->work_of_a_turn = (work_t)(WORK_OF_A_TURN + WORK_OF_A_POT * result->puzzle->pots +
                                      WORK_OF_A_KEY_BYTE * search->scaled->key_bytes);
    search->memo.end = workspace + workspace_bytes;
    search->memo.entries = 0;
    if (table != NULL) {
        pots_bound_start(search->bound, table, &search->scaled->puzzle);
    }
}
