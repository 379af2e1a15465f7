/* Lets levels be dragged to another place in the order of play. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack_history.h"

/* `list` is a GtkListView or a GtkGridView of MsLevelItem. A drag from a selected level moves all
 * that are selected. While the list is sorted by something else, it moves none. */
void ms_reordering_attach(GtkWidget *list, GtkSelectionModel *levels, MsPackHistory *history);
