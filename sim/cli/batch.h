// Answers queries from the command line or from standard input.
#ifndef BATCH_H
#define BATCH_H

#include "sim/exit.h"
#include "sim/link/link.h"
#include "sim/sheets/sheet.h"

// The words, which end with NULL, are one query. It ends the program if that is refused. With
// `echo`, each reply or error is printed under its line.
void batch_answer_words(link_t *link, char *const *words, bool echo);
exit_status_t batch_answer_input(link_t *link, bool echo);

// The words as a query that the parser takes. Otherwise it ends the program with the error, and if
// one of them seems to name a file, it shows how to give that to the command.
query_t batch_read_words(link_t *link, char *const *words, const char *command);

#endif
