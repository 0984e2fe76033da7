// The console's error lines.
#ifndef ERRORS_H
#define ERRORS_H

#include "../parser/request.h"
#include "../puzzle/result.h"

void errors_report(const FLASH char *words);

// The request's line must still start the workspace.
void errors_report_line(status_t status, const request_t *request);

void errors_report_search(const result_t *refusal);

#endif
