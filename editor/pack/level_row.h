/* A row of the sidebar: a level's thumbnail, title, verdict and win rate. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack.h"

#define MS_TYPE_LEVEL_ROW (ms_level_row_get_type())
G_DECLARE_FINAL_TYPE(MsLevelRow, ms_level_row, MS, LEVEL_ROW, GtkWidget)

/* Makes the rows of a list of the pack's levels. */
GtkListItemFactory *ms_level_row_factory_new(MsPack *pack);

MsPackLevel *ms_level_row_get_level(MsLevelRow *self);
