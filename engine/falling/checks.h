/* What can be said about a falling level without playing it. */
#pragma once

#include "core/mode.h"

void ms_falling_inspect(const MsRules *common, const MsLevel *level, MsFindings *findings);
void ms_falling_refute(const MsRules *common, const MsLevel *level, MsFindings *findings);
int64_t ms_falling_supply(const MsRules *common, const MsLevel *level, MsThing thing);
