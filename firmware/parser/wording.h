// The words for a line that the parser refuses. The console and the library share them.
#ifndef WORDING_H
#define WORDING_H

#include <stddef.h>

#include "request.h"

// The request's line must still be there. The words are cut to fit the bytes, of which there is at
// least one, and end with a NUL.
void pots_word_refusal(status_t status, const request_t *request, char *text, size_t bytes);

// The same for a caller's own words.
void pots_word_text(const FLASH char *words, char *text, size_t bytes);

#endif
