// The reply to `show`: a plan as a table for people.
#ifndef SHOW_H
#define SHOW_H

#include "../puzzle/plan.h"

// Prints the table, up to a Ctrl-C.
void show_plan(plan_t *plan, const puzzle_t *puzzle);

void show_why_impossible(const puzzle_t *puzzle);

#endif
