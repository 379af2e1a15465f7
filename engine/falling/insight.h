/* How the bot with a skill understands a well. */
#pragma once

#include "core/insight.h"

extern const MsInsight ms_falling_insight;
