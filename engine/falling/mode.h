/* The falling mode: four-cell pieces fall into a well, and full rows clear. */
#pragma once

#include "core/mode.h"

extern const MsModeInterface ms_falling_mode;
