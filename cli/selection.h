/* Picks the levels that a command's paths name: each file once, however many paths lead to it. */
#pragma once

#include "run.h"

/* Fills the run's entries, which the array that it returns owns, and its kits if the steps handle
 * any. It reports each path that cannot be used. For a gate, or where there are several paths, a
 * file that its pack leaves out is skipped even though it is named, and counted in the run. */
GPtrArray *selection_make(Run *run, const Steps *steps);
