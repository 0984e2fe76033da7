// A plan as a table for people, with the water as numbers and as bars.
#ifndef CHART_H
#define CHART_H

#include "../puzzle/result.h"

// Takes all the moves, of which there is at least one, or stops at a Ctrl-C.
void print_chart(result_t *result);

#endif
