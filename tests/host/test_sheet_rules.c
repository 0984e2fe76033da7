// A sheet's entries, with no board and no command.
#include <string.h>

#include "firmware/parser/parser.h"
#include "firmware/parser/wording.h"
#include "sheets.h"
#include "tests/support/testing.h"

static void expect(sheet_t *sheet, entry_kind_t kind, uint64_t line_number, const char *text)
{
    const entry_t entry = sheet_next(sheet);

    assert_int_equal(entry.kind, kind);
    assert_int_equal(entry.line_number, line_number);
    assert_string_equal(entry.query.text, text);
    assert_int_equal(entry.query.refusal != NULL, kind == ENTRY_REFUSAL);
}

static entry_t next_row(sheet_t *sheet)
{
    entry_t entry = sheet_next(sheet);

    while (entry.kind == ENTRY_HEADING) {
        entry = sheet_next(sheet);
    }
    return entry;
}

static void expect_puzzle(sheet_t *sheet, const char *text, const char *line)
{
    const entry_t entry = next_row(sheet);

    if (!is_puzzle(&entry, line)) {
        fail_with("'%s' is read as '%s', not as '%s'", text, entry.query.text, line);
    }
}

// Whether the sheet or the console refuses the row, its error has those words.
static void expect_error(sheet_t *sheet, const char *text, const char *words)
{
    const entry_t entry = next_row(sheet);
    char error[200] = "";
    request_t request;

    if (entry.kind == ENTRY_QUERY && !entry.query.is_valid) {
        pots_word_refusal(pots_parse_line(entry.query.text, &request), &request, error,
                          sizeof error);
    }
    if (strstr(entry.kind == ENTRY_REFUSAL ? entry.query.refusal : error, words) == NULL) {
        fail_with("'%s' gets no error with '%s'", text, words);
    }
}

TEST(a_row_is_read_by_its_cells)
{
    static const char *const sheets[] = {
        "\"\",\"A\",\"B\",\"w\",\"C\"\n\"1\",3,5,\"to\",4",
        ",A,B,C\n0,3.0,5.0,4.0",
        "\tA\tB, small\tC\n7\t3\t5\t4",
        ";A;B;C\n;3;5;4",
        ",x,y,z\n3,5,4",
        "Pot 1,Pot 2,Pot 3,to,Goal\n3,5,,to,4",
        "Count,A,B,C\n,3,5,4",
        "A1,B2,C3\n3,5,4",
        "Saved 2026-01-05 12:30\n3 5 4",
        "\"Pot\n1\",\"Pot\r\n2\",\"Goal\n\n4 at most\"\n3,5,4",
        ",\"A\n1\",B,C\n1,3,5,4",
        "\"Title\n3 5 4",
        "3 5;to;4",
        "3\t\t5\t\t\t4",
        "3,\t5,\t4",
        "\t3,5,to,,4",
        "\"3\" \"5\" \"4\"",
        "3 005 004",
        "3\t5\tfrom\t0 0\t\tto\t\t4",
        "A,B,target\n3,5,4",
        "small large goal\n3 5 4",
        "Goal of the week\n3 5 4",
        "Target practice sheet\nA,B,C\n3,5,4",
        ",A,B,Goal\n1,3,5,4",
        "Amount 1,Amount 2,Amount wanted\n3,5,4",
        "Krug 1;Krug 2;Ziel\n3;5;4",
        "x,y,z\nEasy,,\n3,5,4",
        "Class,Teacher,Date\nBlue,Ada,5.1.2027\nRoom,Time,12:30\nPot 1,Pot 2,Goal\n3,5,4",
        "Plan C for a B grade\n3 5 4",
    };

    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        sheet_t *sheet = open_sheet(sheets[i]);

        expect_puzzle(sheet, sheets[i], "3 5 4");
        close_sheet(sheet);
    }
}

TEST(a_number_that_could_be_a_label_or_a_pot_refuses_its_row)
{
    static const char *const sheets[] = {
        "id,A,B,w,C\n1,3,5,to,4",
        "#,A,B,w,C\n1,3,5,to,4",
        "id;A;B;w;C\n17;3;5;to;4",
        "\"A\" \"B\" \"w\" \"C\"\n\"1\" 3 5 \"to\" 4",
        "V1\tV2\tV3\tV4\n1\t3\t5\tto\t4",
        "\"q\"\n\"1\"\t\"3 5 to 4\"",
        ",A,B,,C\n1,3,5,to,4",
        "\"A\"\t\"B\"\t\"w\"\t\"C\"\n\"1\"\t3\t5\t\"to\"\t4",
        "\"q\"\n\"1\" \"3 5 to 4\"",
        "\"\" \"A\" \"B\" \"w\" \"C\"\n\"1\" 3 5 \"to\" 4",
        "A,B,C,D\n2,3,5,to,4",
        "A\tB\tC\tD\n2\t3 5\tto\t4",
        ",id,A,B,w,C\n,1,3,5,to,4",
        "Week 2\n8,5,3,to,4",
        "\"A\" \"B\" \"C\" \"D\"\n\"1\" \"3\" \"5\" \"to\" \"4\"",
        "A B to goal\n1 3 5 to 4",
        "  small  large TO goal\n1  3  5  to  4",
        "id,A,B,w,C\n1,2,5,to,4",
    };

    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        sheet_t *sheet = open_sheet(formatted("%s\n3 5 4%s", sheets[i], strchr(sheets[i], '\n')));

        expect_error(sheet, sheets[i], "sizes in one cell");
        expect_puzzle(sheet, sheets[i], "3 5 4");
        expect_error(sheet, sheets[i], "sizes in one cell");
        close_sheet(sheet);
    }
}

TEST(a_first_pot_stays_a_pot)
{
    static const char *const sheets[] = {
        "A,B,C,w,D\n1,3,5,to,4",
        "1,3,5,to,4",
        "A B w C\n1 3 5 to 4",
        ",A,B,,,C\n,1,3,5,to,4",
        "Can 1 (l),Can 2 (l),Can 3 (l),,Goal\n1,3,5,to,4",
        "А,Б,В,,\n1,3,5,to,4",
        "桶1,桶2,桶3,,\n1,3,5,to,4",
        "sizes,,goal\n1 3 5,to,4",
        "note,x,y,z,,\n,1,3,5,to,4",
        "A B C to goal\n1 3 5 to 4",
        "How to pour\n1 3 5 to 4",
        "A,B,C,,D\n(l),(l),(l),,(l)\n1,3,5,to,4",
    };

    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        sheet_t *sheet = open_sheet(sheets[i]);

        expect_puzzle(sheet, sheets[i], "1 3 5 to 4");
        close_sheet(sheet);
    }
}

TEST(a_row_is_read_by_the_titles_a_b_and_c)
{
    static const char *const sheets[] = {
        "C,A,B\n4,3,5",
        "a,c,b\n3,4,5",
        "b;a;c\n5;3;4",
        "B\tC\tA\n5.0\t4.0\t3.0",
        "c,B,a,,\n4,5,3,,",
        "\"C\",\"A\",\"B\"\n\"4\",3,5",
        "C A B\n4 3 5",
        "C A B\n4,3,5",
        ",C,A,B\n7,4,3,5",
        "C (l),A (l),B (l)\n4,3,5",
        "Week 2\nC,A,B\n(l),(l),(l)\n4,3,5",
        "C,A,B\nwanted,small,large\n4,3,5",
        "C,A,B\nA,B,C\n3,5,4",
        "Name,A,B,C\nAda,3,5,4",
        "Name,A,B,C\nZoë 李,3,5,4",
        "Name;C;A;B\nLovelace, Ada;4;3;5",
        "Name A B C\nAda 3 5 4",
        "A,B,C,Remarks\n3,5,4,checked",
        "A,B,C,Remarks\n3,5,4,\"easy to do, says \"\"Ada\"\"\"",
        "A,,B,note,C\n3,,5,nothing,4",
        "Amount C,Jug A,Jug B\n4,3,5",
        "goal_c,cap_a,(B)\n4,3,5",
        "目标C,桶A,桶B\n4,3,5",
        "Bär C,Cab A,B\n4,3,5",
        "C,A,B,note\n4,3,5",
        "C A B note\n4 3 5",
        "\"C\" \"A\" \"B\"\n4 3 5",
        ",Name,C,A,B\n0,Ada,4,3,5",
        "C,A,B,w,D\n3,5,,to,4",
        "Goal,A,B\n4,3,5",
        ",target (l),a,b\n1,4,3,5",
        "Goal A B\n4 3 5",
        "Name,A,B,C\nStudent 1,3,5,4",
        "No.,A,B,C,Expected\n1,3,5,4,6",
        "Unnamed: 0,C,A,B,Note\n0,4,3,5,5 to 6 moves",
        "C,A,B\nEasy,,\nNow A B C,,\n4,3,5",
        "C,A,B,Pick a name\n4,3,5,Allan",
        "c (l),Jug a (l),Jug b (l)\n4,3,5",
        "Amount (C),Amount (A),Amount (B)\n4,3,5",
        "Name,C,A,B,K\nCount Ada,4,3,5,show",
        // These were typed with no regard to the columns, and mean the same either way.
        "A,B,C\n3 5 4",
        "Name,A,B,C\n3 5 4",
        "A,B,C\ncount,3,5,4",
        "A,B,Goal\ncount,3,5,4",
        "A,B,C,Goal\n3 5 4,,,",
        "Give each as A B C\n3,5,4",
    };

    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        sheet_t *sheet = open_sheet(formatted("%s%s", sheets[i], strrchr(sheets[i], '\n')));

        expect_puzzle(sheet, sheets[i], "3 5 4");
        expect_puzzle(sheet, sheets[i], "3 5 4");
        close_sheet(sheet);
    }
}

TEST(letters_and_a_goal_ask_for_that_amount_in_any_pot)
{
    static const char *const cases[][2] = {
        {"Jar A,Jar B,Jar C,Goal\n21,127,3,100", "21 127 3 to 100"},
        {"Amount;D;c;B;a\n1;2;3;4;5", "5 4 3 2 to 1"},
        {"do,A,B,C,D,E,F,Target\ncount,9,8,7,6,5,4,1", "9 8 7 6 5 4 to 1"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sheet_t *sheet = open_sheet(cases[i][0]);

        expect_puzzle(sheet, cases[i][0], cases[i][1]);
        close_sheet(sheet);
    }
}

TEST(a_row_with_a_number_is_no_heading_under_three_titles)
{
    static const char *const rows[][2] = {
        {"Ada,,,4", "A is missing"}, {"Ada,4L,3L,5L", "has a letter"}, {"Ada,,,-4.5", "missing"}};

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        sheet_t *sheet = open_sheet(formatted("Name,C,A,B\n%s\nBo,4,3,5", rows[i][0]));

        expect_error(sheet, rows[i][0], rows[i][1]);
        expect_puzzle(sheet, rows[i][0], "3 5 4");
        close_sheet(sheet);
    }
}

TEST(a_command_in_the_first_column_still_acts)
{
    sheet_t *sheet = open_sheet("do,C,A,B\ncount,4,3,5\nSHOW,4,3,5\n");

    expect(sheet, ENTRY_HEADING, 1, "count 3,5,4");
    expect(sheet, ENTRY_QUERY, 2, "count 3,5,4");
    expect(sheet, ENTRY_QUERY, 3, "SHOW 3,5,4");
    close_sheet(sheet);
}

TEST(under_such_titles_any_other_row_is_refused_alone)
{
    static const char *const rows[][2] = {
        {"4 3 5", "A is missing"},
        {"x,4,3", "B is missing"},
        {"x,,3,5,6", "C is missing"},
        {",4,,5,6", "A is missing"},
        {"x,x,3,5", "C has a letter"},
        {"x,4,0,5", "A must be"},
        {"x,4,3,5,,6", "could be a pot"},
        {"x,4,3,5,No-tap", "could be a rule"},
        {"x,4,3,5,total", "could be a rule"},
        {"x,4,3,5,pour_only", "could be a rule"},
        {"From 1 0,4,3,5", "could be a rule"},
        {"x,4,3 2,5", "mixed separators"},
        {"x,4,\"3,000\",5", "separator"},
        {"x,4,3,5é", "not ASCII"},
        {"x\a,4,3,5", "control"},
        {"x,4,3,5,\"open", "quote"},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        sheet_t *sheet = open_sheet(formatted("Name,C,A,B,K\n,4,3,5\n%s\n,4,3,5", rows[i][0]));

        expect_puzzle(sheet, rows[i][0], "3 5 4");
        expect_error(sheet, rows[i][0], rows[i][1]);
        expect_puzzle(sheet, rows[i][0], "3 5 4");
        close_sheet(sheet);
    }
}

TEST(an_empty_cell_under_a_title_is_never_made_up_for)
{
    static const char *const cases[][2] = {
        {"A,B,C,K\n,5,4,6", "A is missing"},
        {"A\tB\tC\tK\n3\t\t4\t6", "B is missing"},
        {"do,A,B,C,K\ncount,,5,4,6", "A is missing"},
        {",A,B,C\n3,5,4", "C is missing"},
        {"goal,A,B,C\n,3,5,4", "goal is missing"},
        {"A,B,C,Goal\n3,5,4", "goal is missing"},
        {"A,B,C,D,Goal\n3,5,4,,1", "D is missing"},
        {"Pot 1,Pot 2,Pot 3,Goal\n8,5,3,", "goal is missing"},
        // Nor is a cell left out that may belong to the puzzle.
        {"A,B,C,D\n21,127,3,100", "could be a pot"},
        {"A,B,C,Tap\n3,5,4,no", "could be a rule"},
        {"A,B,C,Expected\n1,3,5,4,NA", "more cells than titles"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sheet_t *sheet = open_sheet(cases[i][0]);

        expect_error(sheet, cases[i][0], cases[i][1]);
        close_sheet(sheet);
    }
}

TEST(a_goals_title_over_a_size_refuses_the_sheet)
{
    static const char *const sheets[] = {
        "target,small,large\n4,3,5",
        "small;Goal (l);large\n3;4;5",
        "amount,small,large\n4,3,5",
        "GOAL small large\n4 3 5",
        ",target,x,z\n1,4,3,5",
        "Ziel;Krug 1;Krug 2\n4;3;5",
        "Krug 1;Ziel;Krug 2\n3;4;5",
        "The goal,small,large\n4,3,5",
        "goal,small,large\nEasy,,\n4,3,5",
        "target,small,large\nl,l,l\n4,3,5",
        "x,goal,,y\n3,5,to,4",
    };

    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        sheet_t *sheet = open_sheet(formatted("%s\n3 5 4\n", sheets[i]));

        expect_error(sheet, sheets[i], "in their order");
        close_sheet(sheet);
    }
}

TEST(comments_stay_comments)
{
    static const char *const sheets[] = {
        "#3,5,4",       "#A,B,C",  "#note,1,2", "# N/A",     "#NUMBERS",  "# 注意\uFF01",
        "#COUNT,3,5,4", "#,3,5,4", "######",    "### 3 5 4", "#3 5 to 4",
    };

    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        sheet_t *sheet = open_sheet(formatted("2,4,3\n%s\n", sheets[i]));

        expect_puzzle(sheet, sheets[i], "2 4 3");
        close_sheet(sheet);
    }
}

TEST(a_bad_first_row_is_no_heading_and_no_comment)
{
    static const char *const cases[][2] = {
        {"#N/A,11,6", "spreadsheet"},
        {"\"#DIV/0!\";11;6", "spreadsheet"},
        {",#VALUE!", "spreadsheet"},
        {"#NAME?\t11\t6", "spreadsheet"},
        {"#WERT!;#NV;6", "spreadsheet"},
        {"#ЗНАЧ!;11;6", "spreadsheet"},
        {"3,#N/A,6", "B has a letter"},
        {"\"1,500\",700", "separator inside"},
        {"\"1,500\",700,\"1,000\"", "separator inside"},
        {"\"1 500\"\t700", "separator inside"},
        {"\"3\"\"0\",5,4", "quote"},
        {"3\"0\",5,4", "quote"},
        {"\"3,5,4", "quote"},
        {"3,5,\"4", "quote"},
        {"3,,5,4", "is empty"},
        {",5,4", "C is missing"},
        {"count,3,B", "B has a letter"},
        {"SHOW 3", "B is missing"},
        {"3rd try", "letter"},
        {"NaN,5,4", "unknown"},
        {"x 5 4", "unknown"},
        {"-3,5,x", "sign"},
        {"#WERT!;5;3;to;4", "spreadsheet"},
        {"#YOK,5,4", "spreadsheet"},
        {"###,5,4", "spreadsheet"},
        {"#HIÁNYZIK;5 3;to;4", "spreadsheet"},
        {"#\u00A1DIV/0!\t5\t4", "spreadsheet"},
        {"#WERT!", "spreadsheet"},
        {"#SAKNAS! 5 4", "spreadsheet"},
        {"count 3000 5000 to 1,000", "ambiguous"},
        {"count,3000,5000,to,1 000", "ambiguous"},
        {"count\t3000\t5000\tto\t1\u00A0000", "ambiguous"},
        {"count;3;5;to;1,5", "ambiguous"},
        {"3000\t5000\tto\t1,000", "ambiguous"},
        {"1 500\t2 500\tto\t500", "ambiguous"},
        {"count;1500 700;to;1 000", "ambiguous"},
        {"count,1500 700,to,1 050", "ambiguous"},
        {"trace 3", "B is missing"},
        {"3000 5000 to 1 000", "ambiguous"},
        {"(3,5,4)", "symbol"},
        {"[3 5 4]", "symbol"},
        {"\u201C3\u201D,\u201C5\u201D,x", "ASCII"},
        {"#ЗНАЧ!", "spreadsheet"},
        {"#TODO!", "spreadsheet"},
        {"#NOM ?", "spreadsheet"},
        {"#Н/Д", "spreadsheet"},
        {"#Error,5,4", "spreadsheet"},
        {"###,3,5,4", "spreadsheet"},
        {"info 3", "nothing after"},
        {"3000 5000;to;1,000", "ambiguous"},
        {"8\t\t3\tto\t4", "is empty"},
        {"8,,3,to,4", "is empty"},
        {"8\t\t3\tto all", "is empty"},
        {"8;5;to;\"\";4;\"\";0", "is empty"},
        {"3;5;4.000", "decimal point"},
        {"3,5,4.5", "decimal point"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sheet_t *sheet = open_sheet(formatted("%s\n2,4,3\n", cases[i][0]));

        expect_error(sheet, cases[i][0], cases[i][1]);
        expect_puzzle(sheet, cases[i][0], "2 4 3");
        close_sheet(sheet);
    }
}

TEST(a_refused_first_row_counts_as_a_heading_for_labels)
{
    static const char *const cases[][4] = {
        // The sheet, its first row's error, and then its second row's error or puzzle.
        {",0,1,2,3\n1,7,11,to,6", "extra text", NULL, "7 11 to 6"},
        {",0,1,2\n0,3,5,4", "A must be", NULL, "3 5 4"},
        {"Week 2\n,0,1,2,3\n1,7,11,to,6", "label", NULL, "7 11 to 6"},
        {",A,B,w,C\n1,3,x,to,4\n2,3,5,to,4", "", NULL, "3 5 to 4"},
        {"3 5 to x\n8 5 3 to 4", "unknown word", NULL, "8 5 3 to 4"},
        {"9,0,1,2,3\n1,7,11,to,6", "extra text", "label", NULL},
        {"id,A,B,w,C\n1,2,x,to,4\n2,3,5,to,4", "", "label", NULL},
        {"id,x,y,z\n1,3,5,4\n2 3 5 4", "row label", "row label", NULL},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sheet_t *sheet = open_sheet(cases[i][0]);

        expect_error(sheet, cases[i][0], cases[i][1]);
        if (cases[i][2] != NULL) {
            expect_error(sheet, cases[i][0], cases[i][2]);
        } else {
            expect_puzzle(sheet, cases[i][0], cases[i][3]);
        }
        close_sheet(sheet);
    }
}

TEST(two_sheets_at_once_keep_their_own_headings)
{
    sheet_t *labelled = open_sheet("Week 2\n,x,y,w,z\n7,3,5,to,4\n# a note\n8,3,5,4\n");
    sheet_t *doubtful = open_sheet("id,x,y,w,z\n7,3,5,to,4\n3 5 x\n");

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
    sheet_t *sheet = open_sheet("goal,small,large\n4,3,5\n3 5 4\n");

    expect(sheet, ENTRY_HEADING, 1, "");
    expect(sheet, ENTRY_REFUSAL, 1, "");
    close_sheet(sheet);
}

// Under the sanitizers, this is a check of the code's bounds.
TEST(seeded_scraps_give_only_lines_that_the_console_can_take)
{
    static const char *const scraps[] = {"3",  "5",  "1 000",  " ",    ",", ";",  "\t", "\"",
                                         "\n", "\n", "#",      "A",    "B", "C",  "to", "count",
                                         "!",  ".0", "\u00e4", "\xe2", "(", "N/A"};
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
