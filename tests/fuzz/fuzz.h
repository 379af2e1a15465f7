/* What each fuzz target defines. It aborts, through g_assert_*, where an input breaks a promise. */
#pragma once

#include "cleanup.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
