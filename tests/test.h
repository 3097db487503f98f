/* What every test needs: cmocka, after the headers that it relies on. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include "support/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define LENGTH(array) (sizeof(array) / sizeof *(array))

#endif
