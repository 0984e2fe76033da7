// cmocka, and the small things that most tests want.
#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdnoreturn.h>

#include <cmocka.h>

#include "hal/compiler.h"

enum {
    PATIENCE = 120, // seconds for one run of firmware code on the host; only so that a hang ends
};

// Each defines a test, and registers it with the main() of run_tests.c. TEST_EACH runs once for
// each element of an array of structs with a `name`, and *state starts as a pointer to that
// element.
#define TEST(test) TEST_WITH(test, NULL, NULL)
#define TEST_WITH(test, setup, teardown)                                                           \
    REGISTERED(test, add_test(#test, "", test, setup, teardown, NULL))
#define TEST_EACH(test, cases, setup, teardown)                                                    \
    REGISTERED(                                                                                    \
        test, for (size_t i = 0; i < COUNT_OF(cases); i++) {                                       \
            add_test(#test " ", (cases)[i].name, test, setup, teardown, &(cases)[i]);              \
        })
#define REGISTERED(test, adding)                                                                   \
    static void test(void **state);                                                                \
    __attribute__((constructor)) static void add_##test(void)                                      \
    {                                                                                              \
        adding;                                                                                    \
    }                                                                                              \
    static void test(__attribute__((unused)) void **state)

void add_test(const char *name, const char *case_name, CMUnitTestFunction test,
              CMFixtureFunction setup, CMFixtureFunction teardown, void *state);

// Fails the test, or ends a program that is not one. Unlike cmocka's own, it is known not to
// return.
#define fail_with(...) fail_at(__FILE__, __LINE__, __VA_ARGS__)
__attribute__((format(printf, 3, 4))) noreturn void fail_at(const char *file, int line,
                                                            const char *format, ...);

// The result lasts until the next call.
__attribute__((format(printf, 1, 2))) const char *formatted(const char *format, ...);

bool starts_with(const char *text, const char *start);
bool ends_with(const char *text, const char *ending);
size_t occurrences(const char *text, const char *part);

// The same numbers on every run and every machine.
void random_seed(uint64_t seed);
uint32_t random_between(uint32_t low, uint32_t high);

// One of those strings, at random.
#define ANY_OF(...)                                                                                \
    any_of((const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})))
const char *any_of(const char *const *texts, size_t count);

// From 1 to high, with each order of magnitude about as likely as the next.
uint32_t random_of_any_size(uint32_t high);

#endif
