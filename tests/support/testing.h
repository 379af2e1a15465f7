/* cmocka, after the headers that it expects to come first. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Starts a test case. None here uses cmocka's state argument. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))
