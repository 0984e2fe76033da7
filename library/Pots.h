/* Pots solves water-pouring puzzles: start one, call pots_step() until it is solved, and make its
 * moves. For a game, let the player pour, and call pots_step() again for a hint.
 *
 * The library has no variable of its own, so puzzles in different memories do not disturb each
 * other. Calls may come in any order, and with NULL. With nothing to tell they return 0 or false.
 * This header has no comments in the style of C99, so that a program in C90 can include it. */
#ifndef POTS_PUZZLE_LIBRARY_H
#define POTS_PUZZLE_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Enough for any two empty pots with a tap. It is 256 on an AVR. More memory answers more puzzles:
 * 1,000 bytes, and 64 for each state that can be reached, answer any. */
#define POTS_MEMORY_MIN (128 + 64 * sizeof(void *))

typedef struct pots pots_t;

typedef enum {
    POTS_WORKING,    /* call pots_step() again; any other status lasts until you change a pot */
    POTS_SOLVED,     /* a shortest plan is ready */
    POTS_IMPOSSIBLE, /* it is proven that there is no plan */
    POTS_GAVE_UP,    /* there may be a plan, and more memory may find it */
    POTS_BAD_PUZZLE, /* the text is no puzzle; pots_check() says why */
    POTS_NO_ROOM     /* pots_start() returned NULL */
} pots_status_t;

/* Pots are numbered from 1, in the order of their sizes in the puzzle's text. */
typedef struct {
    uint8_t from;    /* a pot, or 0 for the tap */
    uint8_t to;      /* a pot, or 0 for the drain */
    uint32_t litres; /* poured */
} pots_move_t;

/* Reads one line of ASCII, such as "3 5 4" or "8 5 3 to 4 4 0 pour only", and keeps no pointer to
 * it. The text must be in RAM, not PROGMEM. The memory needs no alignment, and must stay in place
 * for as long as the result is used. Returns NULL if it has fewer than POTS_MEMORY_MIN bytes. */
pots_t *pots_start(const char *puzzle, void *memory, size_t bytes);

/* Whether pots_start() would take that text. If not, `why` gets the cause in the console's words,
 * cut to fit that many bytes with its NUL. `why` may be NULL. */
bool pots_check(const char *puzzle, char *why, size_t bytes);

/* Does one slice of work, of at most 4 ms on an Uno. In a search of many megabytes, a slice may
 * take tens. */
pots_status_t pots_step(pots_t *pots);

/* The moves of the plan that are yet to be made. */
uint32_t pots_moves_left(const pots_t *pots);

/* Makes the plan's next move and describes it, or returns false if there is none. */
bool pots_next_move(pots_t *pots, pots_move_t *move);

/* The same, but it only describes the move. */
bool pots_hint(pots_t *pots, pots_move_t *move);

/* Makes a player's move, at any time, and pots_step() then solves the puzzle from there. After the
 * plan's own next move, the plan goes on without that. A move that the rules forbid, or that would
 * pour nothing, returns false and changes nothing. */
bool pots_pour(pots_t *pots, uint8_t from, uint8_t to);

/* Puts that many litres in the pot, at any time and whatever the rules, and pots_step() then solves
 * the puzzle from there. Setting the level that it has keeps the plan. It returns false, and
 * changes nothing, if there is no such pot or the litres do not fit. */
bool pots_set_level(pots_t *pots, uint8_t pot, uint32_t litres);

/* Whether the goal holds now. It needs no pots_step(). */
bool pots_goal_reached(const pots_t *pots);

/* The number of pots, and the size of one. */
uint8_t pots_count(const pots_t *pots);
uint32_t pots_size(const pots_t *pots, uint8_t pot);

/* The litres in that pot, after the moves made so far. */
uint32_t pots_level(const pots_t *pots, uint8_t pot);

#ifdef __cplusplus
}
#endif

#endif
