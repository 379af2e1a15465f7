/* A swap game as a value. */
#pragma once

#include "core/state.h"

typedef struct {
    MsState common;
} MsSwapState;
