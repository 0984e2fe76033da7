// Only a plain answer is ever called wrong, since any other may have been misread.
#ifndef PLAIN_H
#define PLAIN_H

#include "item.h"

// NULL, or how the item is written so that the answer is not plain. That completes "the answer
// ...". Whether the steps and K are plain shows only in the replay.
const char *why_not_plain(const item_t *item);

#endif
