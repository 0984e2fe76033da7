// What shows without a search, for pots of any size: a goal that holds, or one that is impossible.
#ifndef GLANCE_H
#define GLANCE_H

#include "../puzzle/euclid.h"

// It suits any puzzle, and sets the result's unit. It passes on what it does not settle.
void pots_glance(result_t *result);

#endif
