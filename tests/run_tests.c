// The main() of every cmocka program. It runs the tests that have registered themselves or, given
// the name of one, just that with all its cases.
#include <stdio.h>
#include <string.h>

#include "tests/support/testing.h"

enum {
    TESTS_MAX = 128, // more than any program has
};

static struct CMUnitTest tests[TESTS_MAX];
static size_t count;

void add_test(const char *name, const char *case_name, CMUnitTestFunction test,
              CMFixtureFunction setup, CMFixtureFunction teardown, void *state)
{
    assert_true(count < TESTS_MAX);
    tests[count++] = (struct CMUnitTest){strdup(formatted("%s%s", name, case_name)), test, setup,
                                         teardown, state};
}

static bool has_name(const struct CMUnitTest *test, const char *name)
{
    return starts_with(test->name, name) && strchr(" ", test->name[strlen(name)]) != NULL;
}

int main(int argc, char **argv)
{
    static struct CMUnitTest chosen[TESTS_MAX]; // cmocka passes over the unused ones
    size_t chosen_count = 0;

    for (size_t i = 0; i < count; i++) {
        if (argc == 1 || has_name(&tests[i], argv[1])) {
            chosen[chosen_count++] = tests[i];
        }
    }
    (void)setvbuf(stdout, NULL, _IONBF, 0); // so that it keeps its order with standard error
    return chosen_count == 0 || cmocka_run_group_tests(chosen, NULL, NULL) != 0;
}
