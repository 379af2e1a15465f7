/* The falling mode: four-cell pieces fall into a well, and full rows clear. */
#pragma once

#include "core/mode.h"

extern const MsMode ms_falling_mode;
