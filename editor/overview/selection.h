/* The levels that are selected in a list. */
#pragma once

#include <gtk/gtk.h>

#include "editor/judge/pack_level.h"

/* New references to the selected MsPackLevel pointers, in the order of play. */
GPtrArray *ms_selected_levels(GtkSelectionModel *levels);
