// Only a plain answer is ever called wrong, since any other may have been misread.
#ifndef PLAIN_H
#define PLAIN_H

#include "item.h"

// An answer is plain if this is NULL for each of its items, and for its end. Otherwise it completes
// "the answer ...". `first_step` is the kind of the answer's first move or state.
const char *why_not_plain(const item_t *item, item_kind_t first_step);

#endif
