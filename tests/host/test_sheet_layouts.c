// Seeded puzzles under every mix of titles, order of columns, labels, remarks, separators and stray
// rows. A row gives the puzzle that was meant, or an error, and never another puzzle.
#include <stdlib.h>
#include <string.h>

#include "sheets.h"
#include "tests/support/testing.h"

enum {
    COLUMNS_MAX = 6 + 1 + 3, // the pots, the goal, and three others
    ROWS = 4,
    TEXT_BYTES = 40,
};

typedef enum {
    LETTERS_AND_GOAL,
    A_B_AND_C,
    NUMBERED_POTS, // these two are read in their order
    NAMED_POTS,
    SCHEMES,
} scheme_t;

typedef struct {
    char title[TEXT_BYTES];
    enum {
        HOLDS_PUZZLE,
        HOLDS_NUMBERS,
        HOLDS_WORDS
    } holds;
    int place; // in the puzzle: its pots from 0, and then its goal
} column_t;

typedef struct {
    scheme_t scheme;
    int pots;
    column_t columns[COLUMNS_MAX];
    int count;
    const char *divider;
    const char *quote;
    bool must_be_answered;
} layout_t;

// What one line of the sheet means: a puzzle, or nothing if a number of it is missing.
typedef struct {
    uint64_t line_number;
    char puzzle[LINE_LENGTH_MAX];
} meant_t;

static bool one_in(uint32_t times)
{
    return random_between(1, times) == 1;
}

static bool is_read_by_titles(const layout_t *layout)
{
    return layout->scheme <= A_B_AND_C;
}

static void insert(layout_t *layout, int at, column_t column, const char *title)
{
    (void)snprintf(column.title, sizeof column.title, "%s", title);
    memmove(&layout->columns[at + 1], &layout->columns[at],
            (size_t)(layout->count++ - at) * sizeof column);
    layout->columns[at] = column;
}

static int anywhere(const layout_t *layout)
{
    return (int)random_between(0, (uint32_t)layout->count);
}

static const char *title_of_goal(scheme_t scheme)
{
    if (scheme == A_B_AND_C) {
        return ANY_OF("C", "Amount C", "goal_c", "Goal (C)", "目标C");
    }
    if (scheme == NUMBERED_POTS && one_in(2)) {
        return "Ziel";
    }
    return scheme == LETTERS_AND_GOAL ? ANY_OF("Goal", "target", "Amount (l)", "GOAL [litres]")
                                      : ANY_OF("Goal", "Amount wanted", "The target");
}

// Only letters can show that the pots are in another order.
static void add_puzzle_columns(layout_t *layout)
{
    static const char *const names[] = {"small", "large", "huge", "tub", "cup", "vat"};
    const char *const before = ANY_OF("", "Jar ", "cap_", "Size of pot ", "桶", "Litres d'eau ");
    const char *const after = ANY_OF("", " (l)");
    const bool is_small = strchr(before, '\'') == NULL && one_in(3);
    const bool is_shuffled = one_in(2);

    for (int pot = 0; pot < layout->pots; pot++) {
        const int name = is_read_by_titles(layout) ? (is_small ? 'a' : 'A') + pot : '1' + pot;

        insert(layout, is_shuffled && is_read_by_titles(layout) ? anywhere(layout) : pot,
               (column_t){.place = pot},
               layout->scheme == NAMED_POTS
                   ? names[pot]
                   : formatted("%s%c%s", name < 'A' ? "Krug " : before, name, after));
    }
    insert(layout, is_shuffled ? anywhere(layout) : layout->count,
           (column_t){.place = layout->pots}, title_of_goal(layout->scheme));
}

static void add_other_columns(layout_t *layout)
{
    const column_t numbers = {.holds = HOLDS_NUMBERS};

    if (one_in(3)) {
        insert(layout, anywhere(layout), (column_t){.holds = HOLDS_WORDS},
               ANY_OF("Name", "Remarks", "Schüler", "Note"));
    }
    if (one_in(3)) {
        const bool is_aside = !one_in(3);

        insert(layout, anywhere(layout), numbers,
               is_aside ? ANY_OF("Expected", "K", "Moves (min)", "answer") : "Punkte");
        layout->must_be_answered &= is_aside;
    }
    if (one_in(2)) {
        const bool is_aside = !one_in(4);

        insert(layout, 0, numbers,
               is_aside ? ANY_OF("", "No.", "id", "#", "Unnamed: 0", "Nr") : "Zeile");
        layout->must_be_answered &= is_aside;
    }
}

static layout_t random_layout(void)
{
    layout_t layout = {.scheme = (scheme_t)random_between(0, SCHEMES - 1),
                       .divider = ANY_OF(",", ";", "\t"),
                       .quote = ANY_OF("", "", "\"")};

    layout.pots = layout.scheme == A_B_AND_C || one_in(2) ? 2 : (int)random_between(3, 6);
    layout.must_be_answered = is_read_by_titles(&layout);
    add_puzzle_columns(&layout);
    add_other_columns(&layout);
    return layout;
}

static void write_cell(FILE *text, const layout_t *layout, int column, const char *cell)
{
    (void)fprintf(text, "%s%s%s%s", layout->quote, cell, layout->quote,
                  column + 1 < layout->count ? layout->divider : "\n");
}

static void write_stray_row(FILE *text, const layout_t *layout, const char *first)
{
    for (int column = 0; column < layout->count; column++) {
        write_cell(text, layout, column, column == 0 ? first : "");
    }
}

// Without letters, a row that lacks a number may be the very text of another puzzle.
static void write_row(FILE *text, const layout_t *layout, meant_t *meant)
{
    const bool has_gap = is_read_by_titles(layout) && one_in(5);
    const int missing = has_gap ? (int)random_between(0, (uint32_t)layout->pots) : -1;
    const char *const decimals = ANY_OF("", "", ".0");
    uint32_t numbers[COLUMNS_MAX];
    char *end = meant->puzzle;

    for (int place = 0; place <= layout->pots; place++) {
        numbers[place] = random_between(1, 99);
        if (!has_gap) {
            end += sprintf(end, place < layout->pots ? "%u " : "to %u", numbers[place]);
        }
    }
    for (int i = 0; i < layout->count; i++) {
        const column_t *const column = &layout->columns[i];
        const char *cell = ANY_OF("Ada", "Student 1", "", "Zoë 李", "easy to do", "Allan", "no");

        if (column->holds == HOLDS_NUMBERS) {
            cell = formatted("%u", random_between(0, 20));
        } else if (column->holds == HOLDS_PUZZLE) {
            cell =
                column->place == missing ? "" : formatted("%u%s", numbers[column->place], decimals);
        }
        write_cell(text, layout, i, cell);
    }
}

static char *write_sheet(const layout_t *layout, meant_t meant[ROWS])
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);

    (void)fputs(ANY_OF("", "", "Jugs for week 2\n", "Class,Teacher,Date\nBlue,Ada,2027-01-05\n\n"),
                file);
    for (int column = 0; column < layout->count; column++) {
        write_cell(file, layout, column, layout->columns[column].title);
    }
    if (one_in(3)) {
        write_stray_row(file, layout, ANY_OF("Easy", "Level 1", ""));
    }
    for (int row = 0; row < ROWS; row++) {
        if (one_in(6)) {
            write_stray_row(file, layout, "");
        }
        write_row(file, layout, &meant[row]);
        assert_int_equal(fflush(file), 0);
        meant[row].line_number = occurrences(text, "\n");
    }
    assert_int_equal(fclose(file), 0);
    return text;
}

// Returns how many rows were answered.
static uint32_t check(const layout_t *layout)
{
    meant_t meant[ROWS] = {0};
    char *const text = write_sheet(layout, meant);
    sheet_t *const sheet = open_sheet(text);
    uint32_t answered = 0;
    bool is_refused_whole = false;
    entry_t entry = sheet_next(sheet);

    for (const meant_t *row = meant; row != meant + ROWS && !is_refused_whole; row++) {
        while (entry.kind == ENTRY_HEADING) {
            entry = sheet_next(sheet);
        }
        is_refused_whole = entry.kind == ENTRY_REFUSAL && entry.query.text[0] == '\0';

        const bool has_gap = row->puzzle[0] == '\0';
        const bool is_answered = entry.kind == ENTRY_QUERY && entry.query.is_valid;
        const bool is_fair = is_answered ? !has_gap && is_puzzle(&entry, row->puzzle)
                                         : has_gap || !layout->must_be_answered;

        if (!is_fair || (entry.line_number != row->line_number && !is_refused_whole)) {
            fail_with("'%s' is read as '%s' (%s) in:\n%s", row->puzzle, entry.query.text,
                      entry.query.refusal != NULL ? entry.query.refusal : "sent", text);
        }
        answered += is_answered;
        entry = sheet_next(sheet);
    }
    close_sheet(sheet);
    free(text);
    return answered;
}

TEST(a_sheet_gives_the_puzzle_that_was_meant_or_an_error)
{
    uint32_t answered[SCHEMES] = {0};

    random_seed(55);
    for (int round = 0; round < 8000; round++) {
        const layout_t layout = random_layout();

        answered[layout.scheme] += check(&layout);
    }
    for (int scheme = 0; scheme < SCHEMES; scheme++) {
        assert_true(answered[scheme] > 500);
    }
}
