// Pots.h on the firmware's parser and solvers.
#include "Pots.h"

#include "../firmware/parser/parser.h"
#include "../firmware/parser/wording.h"
#include "../firmware/solvers/solver.h"

struct pots {
    request_t request; // which has no pots if the text was no puzzle
    move_t hint;       // taken from the plan but not yet made, or NO_MOVE
    result_t result;
    size_t workspace_bytes;
    solver_t solver;
    uint8_t workspace[] __attribute__((aligned(_Alignof(solver_t))));
};

enum {
    ALIGNMENT = _Alignof(pots_t),
    // With the most that aligning can cost, so that no answer depends on the memory's address.
    STATE_BYTES = sizeof(pots_t) + ALIGNMENT - 1,
};

_Static_assert(STATE_BYTES + SOLVER_WORKSPACE_MIN <= POTS_MEMORY_MIN, "the least memory will do");

// The parser stops at a control character. Only a line end may be left, as fgets() leaves one.
static bool is_one_line(const char *text)
{
    while ((uint8_t)*text >= ' ' || *text == '\t') {
        text++;
    }
    while (*text == '\r' || *text == '\n') {
        text++;
    }
    return *text == '\0';
}

// Text that is not one line is read as an empty one.
static status_t parse(const char *text, request_t *request)
{
    const char nothing = '\0';

    return pots_parse_line(text != NULL && is_one_line(text) ? text : &nothing, request);
}

static void solve_afresh(pots_t *pots)
{
    pots->hint = NO_MOVE;
    pots->result.puzzle = &pots->request.puzzle;
    pots_solver_start(&pots->solver, &pots->result, pots->workspace, pots->workspace_bytes,
                      NO_NOTES);
}

pots_t *pots_start(const char *puzzle, void *memory, size_t bytes)
{
    if (memory == NULL || bytes < POTS_MEMORY_MIN) {
        return NULL;
    }

    void *const aligned = (uint8_t *)memory + (0 - (uintptr_t)memory) % ALIGNMENT;
    pots_t *const pots = aligned;

    if (parse(puzzle, &pots->request) != STATUS_OK || pots->request.command != COMMAND_PLAN) {
        pots->request.puzzle.pots = 0;
    }
    pots->workspace_bytes = bytes - STATE_BYTES;
    solve_afresh(pots);
    return pots;
}

bool pots_check(const char *puzzle, char *why, size_t bytes)
{
    request_t request;
    const status_t status = parse(puzzle, &request);

    if (status == STATUS_OK && request.command == COMMAND_PLAN) {
        return true;
    }
    if (why == NULL || bytes == 0) {
        return false;
    }
    if (status != STATUS_OK) {
        pots_word_refusal(status, &request, why, bytes);
    } else { // which the console would take
        pots_word_text(FLASH_TEXT("give one line with a puzzle, and no command or all"), why,
                       bytes);
    }
    return false;
}

pots_status_t pots_step(pots_t *pots)
{
    if (pots == NULL) {
        return POTS_NO_ROOM;
    }
    if (pots_count(pots) == 0) {
        return POTS_BAD_PUZZLE;
    }
    if (pots->result.outcome == OUTCOME_OPEN) {
        pots_solver_step(&pots->solver);
    }

    const outcome_t outcome = pots->result.outcome;

    return outcome == OUTCOME_OPEN         ? POTS_WORKING
           : outcome == OUTCOME_SOLVED     ? POTS_SOLVED
           : outcome == OUTCOME_IMPOSSIBLE ? POTS_IMPOSSIBLE
                                           : POTS_GAVE_UP;
}

uint32_t pots_moves_left(const pots_t *pots)
{
    if (pots == NULL || pots->result.outcome != OUTCOME_SOLVED) {
        return 0;
    }
    return pots->result.length + (pots->hint != NO_MOVE);
}

static uint32_t litres_poured(const pots_t *pots, uint8_t from, uint8_t to)
{
    const uint32_t water = from == OUTSIDE ? UINT32_MAX : pots_level(pots, from);
    const uint32_t room = to == OUTSIDE ? UINT32_MAX : pots_size(pots, to) - pots_level(pots, to);

    return LESSER(water, room);
}

bool pots_hint(pots_t *pots, pots_move_t *move)
{
    if (pots_moves_left(pots) == 0) {
        return false;
    }
    while (pots->hint == NO_MOVE) {
        pots->hint = pots_solver_next_move(&pots->result);
    }
    if (move != NULL) {
        move->from = MOVE_SOURCE(pots->hint);
        move->to = MOVE_SINK(pots->hint);
        move->litres = litres_poured(pots, move->from, move->to);
    }
    return true;
}

bool pots_next_move(pots_t *pots, pots_move_t *move)
{
    if (!pots_hint(pots, move)) {
        return false;
    }
    pots_make_move(&pots->request.puzzle, pots->hint);
    pots->hint = NO_MOVE;
    return true;
}

bool pots_pour(pots_t *pots, uint8_t from, uint8_t to)
{
    const move_t move = MOVE(from, to);

    // A pot that the puzzle lacks has no water and no room.
    if (litres_poured(pots, from, to) == 0 || from == to ||
        !pots_move_is_allowed(&pots->request.puzzle, move)) {
        return false;
    }
    if (pots_hint(pots, NULL) && pots->hint == move) {
        return pots_next_move(pots, NULL);
    }
    pots_make_move(&pots->request.puzzle, move);
    solve_afresh(pots);
    return true;
}

static bool has_pot(const pots_t *pots, uint8_t pot)
{
    return pot != OUTSIDE && pot <= pots_count(pots);
}

bool pots_set_level(pots_t *pots, uint8_t pot, uint32_t litres)
{
    if (!has_pot(pots, pot) || litres > pots_size(pots, pot)) {
        return false;
    }
    if (litres != pots_level(pots, pot)) {
        pots->request.puzzle.pot[pot].level = litres;
        solve_afresh(pots);
    }
    return true;
}

bool pots_goal_reached(const pots_t *pots)
{
    return pots_count(pots) != 0 && pots_goal_holds(&pots->request.puzzle);
}

uint8_t pots_count(const pots_t *pots)
{
    return pots != NULL ? pots->request.puzzle.pots : 0;
}

uint32_t pots_size(const pots_t *pots, uint8_t pot)
{
    return has_pot(pots, pot) ? pots->request.puzzle.pot[pot].size : 0;
}

uint32_t pots_level(const pots_t *pots, uint8_t pot)
{
    return has_pot(pots, pot) ? pots->request.puzzle.pot[pot].level : 0;
}
