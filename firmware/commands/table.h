// A plan as a table for people, with the water as numbers and as bars.
#ifndef TABLE_H
#define TABLE_H

#include "../solvers/result.h"

// Takes all the moves, of which there is at least one, or stops at a Ctrl-C.
void table_print(result_t *result);

#endif
