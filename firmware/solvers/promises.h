// Fails the build if the methods' own state leaves too little room for the puzzles that
// docs/puzzles.md promises, under "What each board can solve".
#ifndef PROMISES_H
#define PROMISES_H

#include "solver.h"

enum {
    WORKSPACE_FOR_FOUR_POTS = 1088, // as an Uno's sketch has on Serial
    WORKSPACE_OF_AN_UNO = 1600,
    WORKSPACE_OF_A_MEGA = 7744, // and of a 32-bit board

    // For one amount with a tap, all pots together may hold this much in those workspaces.
    LITRES_OF_FOUR_POTS = 4 * 255,
    LITRES_ON_AN_UNO = 1500,
    LITRES_ON_A_MEGA = 7500,

    // What tests/host/test_promised_memory.c leaves of an Uno's workspace for the general search's
    // own state, with three pots.
    BYTES_BESIDE_BITSET_AND_QUEUE = 100,
};

#define TABLE_FITS(litres, workspace_bytes) (SOLVER_WORKSPACE_MIN + (litres) <= (workspace_bytes))

_Static_assert(TABLE_FITS(LITRES_ON_A_MEGA, WORKSPACE_OF_A_MEGA), "a Mega's table of potfuls fits");

// Only an AVR has the smaller workspaces, and only its narrow numbers fit them.
#if MEMORY_IS_SMALL
_Static_assert(TABLE_FITS(LITRES_ON_AN_UNO, WORKSPACE_OF_AN_UNO), "so does an Uno's");
_Static_assert(TABLE_FITS(LITRES_OF_FOUR_POTS, WORKSPACE_FOR_FOUR_POTS), "and that for four pots");
_Static_assert(sizeof(general_search_t) + 3 * sizeof(small_pot_t) <= BYTES_BESIDE_BITSET_AND_QUEUE,
               "an Uno's searches have room for their queues");
#endif

#endif
