// What each command prints.
#ifndef REPLY_H
#define REPLY_H

#include "request.h"

// After a Ctrl-C the reply stops at the end of its current line.
void reply_to(request_t *request);

#endif
