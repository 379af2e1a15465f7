/* Advice on the rules and points that a level gives itself and never uses. */
#pragma once

#include "core/rules.h"
#include "core/sources.h"

/* What a kit gives is for all its levels, so one of them may well have no use for it. */
void ms_advise_on_options(const MsRules *rules, const MsLevel *level, const MsSources *sources,
                          MsFindings *advice);
