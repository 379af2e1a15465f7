/* The pack as a table, whose headings sort it and whose cells can be edited. */
#pragma once

#include <adwaita.h>

#include "editor/pack/level_list.h"

#define MS_TYPE_LEVEL_TABLE (ms_level_table_get_type())
G_DECLARE_FINAL_TYPE(MsLevelTable, ms_level_table, MS, LEVEL_TABLE, AdwBin)

/* `selection` is one of `levels`. */
void ms_level_table_set_sources(MsLevelTable *self, MsPackHistory *history, MsLevelList *levels,
                                GtkSelectionModel *selection);

/* The GtkListView with its rows. */
GtkWidget *ms_level_table_get_list(MsLevelTable *self);
