// Answers queries from the command line or from a file.
#ifndef BATCH_H
#define BATCH_H

#include <stdio.h>

#include "sim/exit.h"
#include "sim/link/link.h"

// The words, which end with NULL, are one query.
exit_status_t batch_answer_words(link_t *link, char *const *words);

exit_status_t batch_answer_file(link_t *link, FILE *file);

#endif
