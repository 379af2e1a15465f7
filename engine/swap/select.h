/* The builds of swap mode. They come from one source and play the same games. */
#pragma once

#include "core/mode.h"
#include "swap/variant.h"

/* The build for any processor. */
extern const MsModeInterface ms_swap_table;

/* The fastest build that this processor can run. */
const MsModeInterface *ms_swap_mode(void);
