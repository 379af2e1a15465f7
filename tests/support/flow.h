/* The way that content falls in a level, for tests that do not play it. */
#pragma once

#include "core/level.h"

/* The cell that an open cell leads to, or one that is not open. */
MsCell test_leads_to(const MsLevel *level, MsCell cell);
