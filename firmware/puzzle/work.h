// The unit in which the methods count their work. It is about one cycle of an Uno, but comes from
// fixed weights, so that no answer depends on the clock or the compiler.
#ifndef WORK_H
#define WORK_H

#include "../../hal/compiler.h"

// The work of one step, and that of a whole puzzle, which grows with the memory.
typedef uint16_t work_t;
#if MEMORY_IS_SMALL
typedef uint32_t allowance_t;
#else
typedef uint64_t allowance_t;
#endif

#define WORK_IN_A_STEP_MAX 60000 // a little under 4 ms

#endif
