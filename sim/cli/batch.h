// Answers queries from the command line or from a file.
#ifndef BATCH_H
#define BATCH_H

#include "query.h"
#include "sim/exit.h"
#include "sim/link/link.h"

// The words, which end with NULL, are one query. Each of these ends the program if it is refused.
query_t batch_query_of_words(char *const *words);
void batch_answer_words(link_t *link, char *const *words);

exit_status_t batch_answer_file(link_t *link, FILE *file);

#endif
