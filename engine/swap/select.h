/* The builds of swap mode. They come from one source and play the same games. */
#pragma once

#include "core/mode.h"
#include "swap/linkage.h"

/* This build. Outside the folder, that is ms_swap_table: the one for any processor. */
extern const MsModeInterface MS_SWAP_TABLE;

/* The build that it hands levels without rare mechanics to, which may be itself. */
extern const MsModeInterface MS_USUAL_SWAP_TABLE; /* NOLINT(readability-redundant-declaration) */

/* The fastest build that this processor can run. */
const MsModeInterface *ms_swap_mode(void);
