// The one place where a refusal becomes words.
#ifndef ERRORS_H
#define ERRORS_H

#include "status.h"

// Prints the error line for a refusal. The culprit names the number, if one was refused.
void errors_report(status_t status, char culprit);

#endif
