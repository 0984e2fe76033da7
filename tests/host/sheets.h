// A sheet from a string, for the tests of sim/sheets.
#ifndef SHEETS_H
#define SHEETS_H

#include "sim/sheets/sheet.h"

sheet_t *open_sheet(const char *text);

// Fails unless it is at its end.
void close_sheet(sheet_t *sheet);

// Whether the entry is a query with that line's pots and amount.
bool is_puzzle(const entry_t *entry, const char *line);

#endif
