// A link to the firmware as a process on this computer. There is one to a program.
#ifndef PROCESS_H
#define PROCESS_H

#include "link.h"

// The process ends when this one does, which reaps it first if it can.
link_t *process_link_open(const char *program);

#endif
