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
    PATIENCE = 20, // seconds for one run of firmware code on the host; only so that a hang ends
};

#define TEST(name) static void name(__attribute__((unused)) void **state)

// Fails the test, or ends a program that is not one. Unlike cmocka's own, it is known not to
// return.
__attribute__((format(printf, 1, 2))) noreturn void fail_with(const char *format, ...);

// The result lasts until the next call.
__attribute__((format(printf, 1, 2))) const char *formatted(const char *format, ...);

bool starts_with(const char *text, const char *start);
bool ends_with(const char *text, const char *ending);
size_t occurrences(const char *text, const char *part);

// The same numbers on every run and every machine.
void random_seed(uint64_t seed);
uint32_t random_between(uint32_t low, uint32_t high);

// From 1 to high, with each order of magnitude about as likely as the next.
uint32_t random_of_any_size(uint32_t high);

#endif
