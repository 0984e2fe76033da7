// The words for a line that the console refuses, and for a search that gives up.
#ifndef ERRORS_H
#define ERRORS_H

#include "../parser/request.h"
#include "../solvers/result.h"

// Each prints one error line. The request's line must still be there.
void errors_report_line(status_t status, const request_t *request);
void errors_report_search(const result_t *refusal);
void errors_report_unknown_amounts(reason_t reason);

#endif
