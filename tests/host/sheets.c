#include "sheets.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "firmware/parser/parser.h"
#include "tests/support/testing.h"

sheet_t *open_sheet(const char *text)
{
    sheet_t *sheet = calloc(1, sizeof *sheet);
    FILE *file = fmemopen(NULL, strlen(text) + 1, "w+");

    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    assert_true(fputs(text, file) >= 0);
    rewind(file);
    sheet->reader.file = file;
    return sheet;
}

void close_sheet(sheet_t *sheet)
{
    assert_int_equal(sheet_next(sheet).kind, ENTRY_END);
    assert_int_equal(fclose(sheet->reader.file), 0);
    free(sheet);
}

bool is_puzzle(const entry_t *entry, const char *line)
{
    request_t plain;
    const puzzle_t *meant = &plain.puzzle;
    const puzzle_t *read = &entry->query.request.puzzle;

    assert_int_equal(pots_parse_line(line, &plain), STATUS_OK);
    return entry->kind == ENTRY_QUERY && entry->query.is_valid && read->pots == meant->pots &&
           memcmp(FIRST_POT(read), FIRST_POT(meant), meant->pots * sizeof(pot_t)) == 0 &&
           read->amount == meant->amount;
}
