// The words of errors that programs look for. The console and the pots command share them.
#ifndef ERROR_WORDS_H
#define ERROR_WORDS_H

#define WORDS_ERROR "error: "

// In the error of a search that gave up. The first, and a number of moves, start it.
#define WORDS_RULED_OUT "no plan of up to "
#define WORDS_MEMORY    "needs more memory"

#endif
