/* cmocka, after the headers that it expects to come first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

/* Starts a test case. None here uses cmocka's state argument. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

/* How many random levels a property test takes: `count`, times MS_TEST_SCALE where that is set. */
static inline uint32_t test_scaled(uint32_t count)
{
    const char *scale = getenv("MS_TEST_SCALE");
    return scale ? count * (uint32_t)strtoul(scale, NULL, 10) : count;
}
