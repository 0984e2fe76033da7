// The table of methods in docs/solvers.md, on an Uno, whose widths and memory decide the method.
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>

#include "firmware/solvers/solver.h"
#include "fixture.h"

static const struct {
    const char *title;
    method_t method;
} rows[] = {
    {"A glance", METHOD_GLANCE},
    {"The two-pot search", METHOD_TWO_POT_SEARCH},
    {"Arithmetic", METHOD_ARITHMETIC},
    {"One amount", METHOD_ONE_AMOUNT},
    {"A missing account", METHOD_NO_ACCOUNT},
    {"Deepening with a bound", METHOD_BOUNDED_DEEPENING},
    {"The sparse search", METHOD_SPARSE_SEARCH},
    {"The general search", METHOD_GENERAL_SEARCH},
    {"Plain deepening", METHOD_PLAIN_DEEPENING},
};

TEST(each_example_is_settled_by_the_method_of_its_row)
{
    session_t *uno = session_open_image("uno", BUILD_FOLDER "/which_method/which_method.elf");
    FILE *page = fopen("docs/solvers.md", "r");
    char line[400];
    size_t count = 0;
    regex_t row;
    regmatch_t found[3];

    assert_non_null(page);
    assert_int_equal(regcomp(&row, "^\\| \\[([^]]*)\\].*\\| `(.*)` \\|\n", REG_EXTENDED), 0);
    while (fgets(line, sizeof line, page) != NULL) {
        if (regexec(&row, line, COUNT_OF(found), found, 0) == 0) {
            const char *const title = line + found[1].rm_so;
            const char *const example = line + found[2].rm_so;

            line[found[1].rm_eo] = line[found[2].rm_eo] = '\0';
            assert_true(count < COUNT_OF(rows));
            assert_string_equal(title, rows[count].title);
            if (strtoul(session_ask(uno, example), NULL, 10) != rows[count++].method) {
                fail_with("%s does not go to: %s", example, title);
            }
        }
    }
    assert_int_equal(count, COUNT_OF(rows));
    assert_int_equal(fclose(page), 0);
    regfree(&row);
    session_close(uno);
}
