// The reply to `show`: the rules, and then a plan's table or the reason why there is none.
#ifndef SHOW_H
#define SHOW_H

#include "../puzzle/result.h"

// The puzzle is solved or impossible. One that came as `A B C` needs no word on its rules.
void show(result_t *result, bool is_abc);

#endif
