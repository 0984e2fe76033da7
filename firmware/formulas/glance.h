// What shows without a search, for pots of any size: a goal that holds, or one that is impossible.
#ifndef GLANCE_H
#define GLANCE_H

#include "../puzzle/result.h"

// It suits any puzzle, and sets the result's unit. Returns whether it has settled the outcome.
bool pots_glance(result_t *result);

#endif
