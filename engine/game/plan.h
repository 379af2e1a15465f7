/* Room for a plan of either mode. */
#pragma once

#include "swap/insight/plan.h"

typedef union {
    MsPlan common;
    MsSwapPlan swap;
} MsAnyPlan;
