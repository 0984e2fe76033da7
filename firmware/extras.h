// The extras are `all`, `trace`, the table of potfuls, iterative deepening, the sparse search, pots
// beyond the fourth, and the two-pot search, whose plans the arithmetic gives too. A chip with
// 16 KB of flash has no room for them.
// The code tests this constant with a plain `if`, and the compiler drops what is left unused.
#ifndef EXTRAS_H
#define EXTRAS_H

#include "../hal/compiler.h"

#ifndef LEAVE_OUT_EXTRAS // the benchmark sets it, to time the general search on any puzzle
#define LEAVE_OUT_EXTRAS FLASH_IS_SMALL
#endif

// For a string literal, which no `if` can leave out of a longer one.
#if LEAVE_OUT_EXTRAS
#define EXTRA_TEXT(literal) ""
#else
#define EXTRA_TEXT(literal) literal
#endif

#endif
