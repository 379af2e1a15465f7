/* A test that runs in an empty folder of its own, as a user whom permissions bind. */
#pragma once

#include <gio/gio.h>

#include "support/testing.h"

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

int scratch_enter(void **fixture);
int scratch_leave(void **fixture);

/* Makes the file, and the folders above it. */
void scratch_write(const char *path, const char *text);
void scratch_link(const char *path, const char *target);
void expect_contents(const char *path, const char *text);
