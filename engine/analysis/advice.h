/* Advice: what a designer set or painted that can have no effect. */
#pragma once

#include "core/rules.h"

/* Appends the advice about a level that compiled. It says only what is certain. */
void ms_advise(const MsRules *rules, const MsLevel *level, MsFindings *advice);
