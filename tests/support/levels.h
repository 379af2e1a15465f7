/* Levels for tests, from JSON that has single quotes in place of double ones. */
#pragma once

#include "cleanup.h"

/* The real JSON. The caller frees it. */
char *test_json(const char *json);

/* Fails the test, printing the findings, if the level does not read. */
MsLevel *test_level(const char *json);

/* Whether they mean the same, field by field. */
bool test_levels_equal(const MsLevel *a, const MsLevel *b);

/* Gives a swap level a goal for everything, too high to be met, so that a game counts it all. */
void test_want_everything(MsLevel *level);
