/* What can be said about a falling level without playing it. */
#pragma once

#include "core/rules.h"

void ms_falling_inspect(const MsRules *common, const MsLevel *level, MsFindings *findings);
void ms_falling_refute(const MsRules *common, const MsLevel *level, MsFindings *findings);
