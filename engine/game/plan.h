/* Room for a plan of either mode. */
#pragma once

#include "swap/plan.h"

typedef union {
    MsPlan common;
    MsSwapPlan swap;
} MsAnyPlan;
