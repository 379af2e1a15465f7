/* The levels of the workspace's folder, and their difficulty curve. */
#pragma once

#include <adwaita.h>

#include "editor/document/workspace.h"

#define MS_TYPE_SIDEBAR (ms_sidebar_get_type())
G_DECLARE_FINAL_TYPE(MsSidebar, ms_sidebar, MS, SIDEBAR, AdwBin)

void ms_sidebar_set_workspace(MsSidebar *self, MsWorkspace *workspace);
