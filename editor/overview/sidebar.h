/* The levels of the workspace's folder, and their difficulty curve. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack_history.h"

#define MS_TYPE_SIDEBAR (ms_sidebar_get_type())
G_DECLARE_FINAL_TYPE(MsSidebar, ms_sidebar, MS, SIDEBAR, AdwBin)

/* It lists the history's pack. */
void ms_sidebar_set_history(MsSidebar *self, MsPackHistory *history);

/* Shows the next level of the list, with 1, or the previous, with -1. */
void ms_sidebar_step(MsSidebar *self, int direction);
void ms_sidebar_focus_search(MsSidebar *self);
