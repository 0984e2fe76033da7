// Pots.h on the firmware's parser and solvers.
#include "Pots.h"

#include "firmware/parser/parser.h"
#include "firmware/solvers/solver.h"

struct pots {
    bool is_puzzle;
    request_t request;
    result_t result;
    solver_t solver;
    _Alignas(max_align_t) uint8_t workspace[];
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

pots_t *pots_start(const char *puzzle, void *memory, size_t bytes)
{
    if (memory == NULL || bytes < POTS_MEMORY_MIN) {
        return NULL;
    }

    void *const aligned = (uint8_t *)memory + (0 - (uintptr_t)memory) % ALIGNMENT;
    pots_t *const pots = aligned;
    const size_t rest = bytes - STATE_BYTES;

    pots->is_puzzle = puzzle != NULL && is_one_line(puzzle) &&
                      pots_parse_line(puzzle, &pots->request) == STATUS_OK &&
                      pots->request.command == COMMAND_PLAN;
    pots->result = result_for(&pots->request.puzzle);
    pots_solver_start(&pots->solver, &pots->result, pots->workspace,
                      rest < SOLVER_WORKSPACE_MAX ? (uint16_t)rest : SOLVER_WORKSPACE_MAX);
    return pots;
}

pots_status_t pots_step(pots_t *pots)
{
    if (pots == NULL) {
        return POTS_NO_ROOM;
    }
    if (!pots->is_puzzle) {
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
    return pots != NULL && pots->result.outcome == OUTCOME_SOLVED ? pots->result.length : 0;
}

bool pots_next_move(pots_t *pots, pots_move_t *move)
{
    uint32_t before[VESSELS];
    move_t made = NO_MOVE;

    if (pots_moves_left(pots) == 0) {
        return false;
    }
    for (uint8_t pot = 0; pot != VESSELS; pot++) {
        before[pot] = pots_level(pots, pot);
    }
    while (made == NO_MOVE) {
        made = pots_solver_take_move(&pots->result);
    }
    if (move != NULL) {
        move->from = MOVE_SOURCE(made);
        move->to = MOVE_SINK(made);
        move->litres = move->to == OUTSIDE ? before[move->from]
                                           : pots_level(pots, move->to) - before[move->to];
    }
    return true;
}

uint32_t pots_level(const pots_t *pots, uint8_t pot)
{
    if (pots == NULL || !pots->is_puzzle || pot == OUTSIDE || pot > pots->request.puzzle.pots) {
        return 0;
    }
    return pots->request.puzzle.pot[pot].level;
}
