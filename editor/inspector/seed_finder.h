/* A popover that, while it is open, lists solvable seeds with their win rates. A click adds one to
 * the level. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

#define MS_TYPE_SEED_FINDER (ms_seed_finder_get_type())
G_DECLARE_FINAL_TYPE(MsSeedFinder, ms_seed_finder, MS, SEED_FINDER, GtkPopover)

void ms_seed_finder_follow(MsSeedFinder *self, MsForm *form);
