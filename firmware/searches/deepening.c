// The search works in rounds, and each tries the plans of one length, move by move. It cuts a plan
// short as soon as that cannot become the wanted one: when more moves must still come than the
// round has left, or when the memo knows a better way to its state. A ply is one place in the plan.
#include "deepening.h"

enum {
    MOVES_MAX = UINT8_MAX - 1, // so that any bound of 255 cuts a plan short
    MOVES_WORTH_A_MEMO = 3,    // with fewer left, to search again is quicker than to ask
};

enum {
    WORK_OF_A_MOVE = 480,
    WORK_OF_A_PLY = 250, // to enter it, or to come back to it
    WORK_OF_A_POT_IN_A_PLY = 72,
    WORK_OF_A_COUNT = 60, // of the wrong pots
    WORK_OF_A_POT_IN_A_COUNT = 28,
    WORK_OF_A_LOOKUP = 270, // in the memo
    WORK_OF_A_KEY_BYTE = 54,
    WORK_IN_A_STEP = 16000, // after which no move is begun
};

_Static_assert(WORK_IN_A_STEP + BOUND_WORK_MAX < 60000, "a step takes less than 4 ms");

// The plies share their choices, so that more of them fit, and one that is come back to starts its
// choices again. The last ply is entered most often, so it has its own.
static choices_t *choices_of(deepening_t *search)
{
    return search->moves_left == 0 ? &search->last_choices : &search->choices;
}

// Notes that a plan was cut short, because it needs that many moves more than this round has.
static void cut_plan(deepening_t *search, uint8_t excess)
{
    search->has_cut_a_plan = true;
    search->least_excess = LESSER(search->least_excess, excess);
}

// Starts the choices for the ply's move, from the pots as they are.
static void start_choices(deepening_t *search)
{
    const puzzle_t *const puzzle = &search->scaled->puzzle;
    const ply_t *const ply = search->ply;
    const move_t last = ply == search->plies ? NO_MOVE : ply[-1].move;

    search->work += (work_t)(WORK_OF_A_PLY + WORK_OF_A_POT_IN_A_PLY * puzzle->pots);
    pots_choices_start(choices_of(search), puzzle->rules, pots_sets_of(puzzle, ply->untouched),
                       last);

    const bool is_last_of_several = search->moves_left == 0 && last != NO_MOVE;

    // Any other last move would put the amount into a pot in a shorter plan too.
    if (is_last_of_several && puzzle->goal_kind == GOAL_ANY_POT) {
        pots_choices_keep_connected_pours(choices_of(search));
        cut_plan(search, 1); // a longer plan may go on with such a move
    }
}

// It tries the plans of one move more than are ruled out.
NOINLINE static void start_round(deepening_t *search)
{
    if (search->result->moves_ruled_out >= search->moves_max) {
        result_pass_on(search->result);
        return;
    }
    search->moves_left = (uint8_t)search->result->moves_ruled_out;
    search->ply = search->plies;
    search->ply->untouched = pots_partly_full(&search->scaled->puzzle);
    search->has_cut_a_plan = false;
    search->least_excess = UINT8_MAX;
    search->memo.first = (uint8_t *)(search->ply + search->moves_left + 1);
    start_choices(search);
}

static void start_first_round(deepening_t *search)
{
    if (search->bound != NULL) {
        const uint8_t moves = pots_bound_moves(search->bound, ALL_POTS, MOVES_MAX);

        result_rule_out(search->result, moves == 0 ? 0 : moves - 1U);
    }
    start_round(search);
}

// A round that cut no plan short has tried them all. Otherwise the next skips to the least length
// that one of those could have.
static void end_round(deepening_t *search)
{
    if (search->has_cut_a_plan) {
        search->result->moves_ruled_out += search->least_excess;
        start_round(search);
    } else {
        result_prove_impossible(search->result, REASON_ALL_TRIED);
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

NOINLINE static uint8_t count_by_wrong_pots(deepening_t *search)
{
    const puzzle_t *const puzzle = &search->scaled->puzzle;

    search->work += (work_t)(WORK_OF_A_COUNT + WORK_OF_A_POT_IN_A_COUNT * puzzle->pots);
    return pots_moves_needed(puzzle);
}

static uint8_t count_by_bound(deepening_t *search, pot_set_t untouched)
{
    const uint8_t moves = pots_bound_moves(search->bound, untouched, search->moves_left);

    search->work += search->bound->work;
    return moves;
}

// The goal is at least that many moves from the pots as they are. It is 0 only if the goal holds.
static uint8_t moves_to_come(deepening_t *search, pot_set_t untouched)
{
    const bool bound_is_costly = untouched != 0;
    uint8_t moves = 0;

    if (bound_is_costly) { // so the cheap count gets the first chance to cut the plan
        moves = count_by_wrong_pots(search);
    }

    const bool is_cut = moves > search->moves_left;

    if (!is_cut && search->bound != NULL) {
        moves = count_by_bound(search, untouched);
    }
    if (moves == 0) { // a bound of 0 does not show that the goal holds, but no wrong pots do
        moves = count_by_wrong_pots(search);
    }
    return moves;
}

// Returns false if an earlier or a shorter way led there, so that this is not the wanted plan.
static bool enter_memo(deepening_t *search)
{
    if (!memo_is_open(&search->memo) || search->moves_left < MOVES_WORTH_A_MEMO) {
        return true;
    }
    search->work += (work_t)(WORK_OF_A_LOOKUP + WORK_OF_A_KEY_BYTE * search->scaled->key_bytes);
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

    search->work += WORK_OF_A_MOVE;
    ply->move = move;
    ply->poured = pots_make_move(puzzle, move);

    const uint8_t moves = moves_to_come(search, untouched);

    if (moves > search->moves_left) {
        cut_plan(search, (uint8_t)(moves - search->moves_left));
    } else if (search->moves_left == 0) {
        keep_plan(search);
        return;
    } else if (enter_memo(search)) {
        (++search->ply)->untouched = untouched;
        search->moves_left--;
        start_choices(search);
        return;
    }
    pots_undo_move(puzzle, move, ply->poured);
}

// Many plans are found in one dive, which is quicker without a memo. So that is opened only when
// the search first has to go back.
static void open_memo(deepening_t *search)
{
    if (pots_memo_open(&search->memo, search->scaled)) {
        search->work += WORK_IN_A_STEP; // to clear it takes the rest of this step
    }
}

// The ply has no choice left, so the one before it takes its move back, and goes on to its next.
static void go_back(deepening_t *search)
{
    // Only the last ply has choices of its own. Any other wrote over those of the plies before it.
    const bool has_lost_choices = search->moves_left != 0;
    const ply_t *const ply = --search->ply;

    search->moves_left++;
    if (!memo_is_open(&search->memo)) {
        open_memo(search);
    }
    pots_undo_move(&search->scaled->puzzle, ply->move, ply->poured);
    if (has_lost_choices) {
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

#define BOUND_START ROUND_UP(sizeof(deepening_t) + sizeof(scaled_t), bound_t)

size_t pots_deepening_bytes(const puzzle_t *puzzle, bool has_bound)
{
    return ROUND_UP(BOUND_START + (has_bound ? pots_bound_bytes(puzzle) : 0), ply_t);
}

void pots_deepening_start(deepening_t *search, size_t workspace_bytes, const potfuls_t *table,
                          result_t *result)
{
    uint8_t *const workspace = (uint8_t *)search;
    const size_t first_ply = pots_deepening_bytes(result->puzzle, table != NULL);
    const size_t plies = (workspace_bytes - first_ply) / sizeof(ply_t);

    search->result = result;
    search->scaled = (void *)(search + 1);
    search->bound = table != NULL ? (void *)(workspace + BOUND_START) : NULL;
    search->plies = (void *)(workspace + first_ply);
    search->ply = NULL;
    search->moves_max = (uint8_t)LESSER(plies, MOVES_MAX);
    pots_scaled_start(search->scaled, result);
    search->memo.end = workspace + workspace_bytes;
    search->memo.entries = 0;
    if (table != NULL) {
        pots_bound_start(search->bound, table, &search->scaled->puzzle);
    }
}
