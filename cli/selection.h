/* Picks the levels that a command's paths name: each file once, however many paths lead to it. */
#pragma once

#include "run.h"

/* Fills the run's entries, which the array that it returns owns, and reports each path that cannot
 * be used. Where `must_skip` is set, or there are several paths, a file that its pack leaves out is
 * skipped even though it is named, and counted in the run. */
GPtrArray *selection_make(Run *run, bool must_skip);
