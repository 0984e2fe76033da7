// The lines that the parser refuses, and the words for each.
#include <string.h>

#include "firmware/parser/parser.h"
#include "firmware/parser/wording.h"
#include "tests/support/grammar.h"
#include "tests/support/testing.h"

// Words with a line end must close the message.
TEST(each_error_names_its_cause)
{
    static const char *const cases[][2] = {
        {"solve 3 5 4", "unknown command"},
        {"count3 5 4", "unknown command"},
        {"help me", "nothing after"},
        {"count", "A is missing"},
        {"3,,4", "B is missing"},
        {"3 5", "C is missing"},
        {"8 5 3 4", "8 5 3 to 4"},
        {"3,5,4,", "after the three numbers"},
        {"3 +5 4", "B has a sign"},
        {"3 5 4.0", "C has a decimal point"},
        {"3L 5L 4L", "A has a letter"},
        {"1,000 2", "mixed separators"},
        {"3,5;4", "mixed separators"},
        {"0 5 4", "A must be from 1 to 1000000000"},
        {"3 18446744073709551621 4", "B must be from 1 to 1000000000"},
        {"3 5 1000000001", "C must be from 0 to 1000000000"},
        {"3 5 4294967300", "C must be from 0 to 1000000000"},
        {"8 to 4", "2 to "},
        {"9 8 7 6 5 4 3 to 4", "2 to "},
        {"count to 4", "pot 1's size is missing"},
        {"8 0 3 to 4", "pot 2's size must be from 1 to 1000000000"},
        {"8 5 3.5 to 4", "pot 3's size has a decimal point"},
        {"8 5 3 from 8 0 to 4", "one level for each pot"},
        {"8 5 3 2 from 1 1 1 1 1 to 4", "one level for each pot"},
        {"8 5 3 from 0 6 0 to 4", "pot 2's level is above its size"},
        {"8 5 from 4294967296 0 to 4", "pot 1's level is above its size"},
        {"8 5 from _ 0 to 4", "pot 1's level has a letter or symbol"},
        {"8 5 3 to 4 4", "to 4 4 _\n"},
        {"9 8 7 6 to all,*", "to all * _ _\n"},
        {"9 8 7 6 to 1000000000 1000000000 1000000000", "1000000000 _\n"},
        {"8 5 to 4 4 0", "one entry for each pot"},
        {"3 5 to all all", "all may stand once"},
        {"show 3 5 to all", "not with show"},
        {"3 5 all", "3 5 to all"},
        {"trace 3 5 to all", "trace"},
        {"3 5 4 no tap", "3 5 to 4 no tap"},
        {"3 5 to 1 2 3 4 all", "one entry for each pot"},
        {"3 5 from 1 all to 4", "unknown word 'all'"},
        {"3 and 5 to 4", "unknown word 'and'"},
        {"8 5 3 to half", "unknown word 'half'"},
        {"8 5 3 to 4 4 rest", "unknown word"},
        {"show count 3 5 4", "unknown word"},
        {"show count 3 5 to 4", "unknown word"},
        {"8 5 3 to 4 to total 4", "twice"},
        {"8 5 3 to _", "one entry for each pot"},
        {"8 5 to total 4 4", "total C"},
        {"8 5 3 to", "the goal is missing"},
        {"8 5 3 to -4", "the goal has a sign"},
        {"8 5 to _ 4294967295", "the goal must be from 0 to 1000000000"},
        {"8 5 3 pour only", "no goal"},
        {"8 5 3 to 4 to 4", "twice"},
        {"8 5 from 1 1 to 4 from 1 1", "twice"},
        {"8 5 3 to 4 no tap pour only", "twice"},
        {"10 7 3 to 5 5 0 no drain", "unknown word 'drain'"},
        {"8 5 3 to 4 Pour", "unknown word 'Pour'"},
        {"8 5 3 to 4 no tap 7", "unknown word '7'"},
        {"3 5 4 abcdefghijklmnopqrstuvwxyz to 1", "unknown word 'abcdefghijklmnop'"},
        {"3000 5000 to 1,000", "ambiguous"},
        {"3000 5000 to 1 000", "ambiguous"},
        {"3000,5000 to 1 050 no tap", "ambiguous"},
        {"3000000 5000 7000 to 1 500 000", "ambiguous"},
        {"8,5 3 to 4", "mixed separators"},
        {"8 5 3 to 4, pour only", "ends in a separator"},
        {"3 5 \x80", "not ASCII"},
        {"1000000000 1000000000 1000000000 1000000000 1 to 1", "more than 4000000000"},
    };
    bool is_covered[STATUS_COUNT] = {[STATUS_OK] = true};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const line = cases[i][0];
        char words[200] = "";
        request_t request;
        const status_t status = pots_parse_line(line, &request);

        if (status != STATUS_OK) {
            pots_word_refusal(status, &request, words, sizeof words);
        }
        if (strstr(formatted("%s\n", words), cases[i][1]) == NULL) {
            fail_with("'%s' gets '%s', not '%s'", line, words, cases[i][1]);
        }
        assert_int_equal(grammar_read(line, &(problem_t){0}), MEANS_ERROR);
        is_covered[status] = true;
    }
    for (int status = 0; status < STATUS_COUNT; status++) {
        if (!is_covered[status]) {
            fail_with("no case has the status %d", status);
        }
    }
}
