// A pouring puzzle, its moves and its goal.
#ifndef PUZZLE_H
#define PUZZLE_H

#include <stdbool.h>

#include "../../hal/compiler.h"
#include "../extras.h"
#include "numbers.h"

// Round, and small enough that a plan's length, and the water in all pots, fit 32 bits.
#define LITRES_MAX   1000000000
#define CAPACITY_MAX 4000000000

// The most pots in a puzzle. Any other number either works or fails the build.
#ifndef POTS_MAX
#if LEAVE_OUT_EXTRAS
#define POTS_MAX 4
#else
#define POTS_MAX 6
#endif
#endif

// Pots are numbered from 1 everywhere, in arrays too. Vessel 0 is the tap and the drain.
enum {
    OUTSIDE = 0,
    VESSELS = POTS_MAX + 1,
};

// Every move pours from a source to a sink, one hex digit each: 0x01 is FILL(1), 0x10 is DROP(1)
// and 0x12 is POUR(1,2). That leaves bits 3 and 7 free, and the searches keep their links there.
typedef uint8_t move_t;

#define MOVE(source, sink) ((move_t)((source) << 4 | (sink)))
#define FILL(pot)          MOVE(OUTSIDE, pot)
#define DROP(pot)          MOVE(pot, OUTSIDE)
#define MOVE_SOURCE(move)  ((uint8_t)((move) >> 4))
#define MOVE_SINK(move)    ((uint8_t)((move) % 16))
#define NO_MOVE            MOVE(OUTSIDE, OUTSIDE)
#define MOVE_MASK          MOVE(7, 7)
_Static_assert(POTS_MAX <= MOVE_SINK(MOVE_MASK), "a vessel's number leaves the links' bits free");

typedef enum ONE_BYTE {
    RULES_TAP_AND_DRAIN,
    RULES_NO_TAP,
    RULES_POUR_ONLY,
} rules_t;

typedef enum ONE_BYTE {
    GOAL_ANY_POT,
    GOAL_TOTAL,
    GOAL_EACH_POT,
} goal_kind_t;

// The goal of a pot of which nothing is asked.
#define ANY_LEVEL UINT32_MAX

// All in litres.
typedef struct {
    uint32_t size;
    uint32_t level; // at the start, until moves are made
    uint32_t goal;  // read only for GOAL_EACH_POT
} pot_t;

typedef struct {
    uint8_t pots;
    rules_t rules;
    goal_kind_t goal_kind;
    uint32_t amount; // read only for GOAL_ANY_POT and GOAL_TOTAL
    pot_t pot[VESSELS];
} puzzle_t;

#define FIRST_POT(puzzle) (&(puzzle)->pot[1])

// Runs a block with `name` pointing at each pot in turn; a puzzle has at least one. It steps a
// pointer and counts down, since on an AVR every index costs a multiplication. The outer loop only
// declares.
#define FOR_EACH_POT(name, puzzle)                                                                 \
    for (uint8_t pots_left = (puzzle)->pots, has_more = true; has_more; has_more = false)          \
        for (__typeof__(FIRST_POT(puzzle))(name) = FIRST_POT(puzzle); has_more;                    \
             has_more = --pots_left != 0, (name)++)

// Sets the start of a puzzle that names none: all pots are empty, but without a tap the largest is
// full, the first of equals.
void pots_set_usual_start(puzzle_t *puzzle);

// Whether the puzzle has those pots, and its rules have that kind of move.
bool pots_move_is_allowed(const puzzle_t *puzzle, move_t move);

// Makes a move that the puzzle's rules allow, and returns the litres that it poured.
uint32_t pots_make_move(puzzle_t *puzzle, move_t move);

// Takes back a move that poured so much.
void pots_undo_move(puzzle_t *puzzle, move_t move, uint32_t poured);

// The goal is at least that many moves away. It is 0 only if the goal holds.
uint8_t pots_moves_needed(const puzzle_t *puzzle);

static inline bool pots_goal_holds(const puzzle_t *puzzle)
{
    return pots_moves_needed(puzzle) == 0;
}

// The litres that the goal names, all together.
uint32_t pots_goal_water(const puzzle_t *puzzle);

// The sum of the levels, and that of the sizes.
uint32_t pots_water(const puzzle_t *puzzle);
uint32_t pots_capacity(const puzzle_t *puzzle);

uint32_t pots_largest_size(const puzzle_t *puzzle);

// The largest amount that fits, for GOAL_ANY_POT and GOAL_TOTAL.
static inline uint32_t pots_room_for_amount(const puzzle_t *puzzle)
{
    return puzzle->goal_kind == GOAL_TOTAL ? pots_capacity(puzzle) : pots_largest_size(puzzle);
}

#endif
