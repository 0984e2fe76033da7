// A sheet's entries, with no board and no command.
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "sim/sheets/sheet.h"
#include "tests/support/testing.h"

static sheet_t *open_sheet(const char *text)
{
    sheet_t *sheet = calloc(1, sizeof *sheet);
    FILE *file = fmemopen(NULL, strlen(text) + 1, "w+");

    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    assert_true(fputs(text, file) >= 0);
    rewind(file);
    sheet->reader.file = file;
    return sheet;
}

static void close_sheet(sheet_t *sheet)
{
    assert_int_equal(sheet_next(sheet).kind, ENTRY_END);
    assert_int_equal(fclose(sheet->reader.file), 0);
    free(sheet);
}

static void expect(sheet_t *sheet, entry_kind_t kind, uint64_t line_number, const char *text)
{
    const entry_t entry = sheet_next(sheet);

    assert_int_equal(entry.kind, kind);
    assert_int_equal(entry.line_number, line_number);
    assert_string_equal(entry.query.text, text);
    assert_int_equal(entry.query.refusal != NULL, kind == ENTRY_REFUSAL);
}

TEST(two_sheets_at_once_keep_their_own_headings)
{
    sheet_t *labelled = open_sheet("Week 2\n,A,B,w,C\n7,3,5,to,4\n# a note\n8,3,5,4\n");
    sheet_t *doubtful = open_sheet("id,A,B,w,C\n7,3,5,to,4\n3 5 x\n");

    expect(labelled, ENTRY_HEADING, 1, "");
    expect(doubtful, ENTRY_HEADING, 1, "");
    expect(labelled, ENTRY_HEADING, 2, "3,5 to 4");
    expect(doubtful, ENTRY_REFUSAL, 2, "7,3,5,to,4");
    expect(labelled, ENTRY_QUERY, 3, "3,5 to 4");
    expect(doubtful, ENTRY_QUERY, 3, "3 5 x");
    expect(labelled, ENTRY_QUERY, 5, "3,5,4");
    close_sheet(labelled);
    close_sheet(doubtful);
}

TEST(a_refused_sheet_gives_no_more)
{
    sheet_t *sheet = open_sheet("C,A,B\n4,3,5\n3 5 4\n");

    expect(sheet, ENTRY_HEADING, 1, "");
    expect(sheet, ENTRY_REFUSAL, 1, "");
    close_sheet(sheet);
}

// Under the sanitizers, this is a check of the code's bounds.
TEST(seeded_scraps_give_only_lines_that_the_console_can_take)
{
    static const char *const scraps[] = {"3",     "5",  "1 000", " ",      ",",    ";", "\t",
                                         "\"",    "\n", "\n",    "#",      "A",    "B", "to",
                                         "count", "!",  ".0",    "\u00e4", "\xe2", "(", "N/A"};
    uint32_t valid = 0;

    random_seed(37);
    for (int round = 0; round < 3000; round++) {
        char text[200] = "";

        for (size_t length = 0; length < sizeof text - 9; length = strlen(text)) {
            (void)snprintf(text + length, sizeof text - length, "%s",
                           scraps[random_between(0, round % 2 ? 9 : COUNT_OF(scraps) - 1)]);
        }

        sheet_t *sheet = open_sheet(text);

        for (entry_t entry; (entry = sheet_next(sheet)).kind != ENTRY_END;) {
            for (const char *at = entry.query.text; *at != '\0' && entry.kind == ENTRY_QUERY;
                 at++) {
                assert_in_range(*at, ' ', '~');
            }
            valid += query_is_puzzle(&entry.query);
        }
        close_sheet(sheet);
    }
    assert_true(valid > 100);
}
