/* The steps that validate and report share. The run's command data is an MsDuplicates. */
#pragma once

#include "run.h"

/* Reads the levels of every shard, so that a copy is found whichever shard has the original, and
 * all shards know the same kits. */
void judging_prepare(Run *run);

/* Adds the validation, and all findings. */
void judging_examine(Run *run, Result *result);
void judging_check_kit(Run *run, Result *result);
