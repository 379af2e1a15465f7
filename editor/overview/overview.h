/* The whole pack on one page: its curve, and under that a table, a contact sheet or its things. */
#pragma once

#include <adwaita.h>

#include "editor/pack/level_list.h"

#define MS_TYPE_OVERVIEW (ms_overview_get_type())
G_DECLARE_FINAL_TYPE(MsOverview, ms_overview, MS, OVERVIEW, AdwBin)

/* Signals:
 *   "level-opened"  the user has made one the current level, and wants to see it
 */

GtkWidget *ms_overview_new(MsPackHistory *history);

/* Scrolls to the current level, and takes the focus. */
void ms_overview_enter(MsOverview *self);
void ms_overview_focus_search(MsOverview *self);

/* The levels as they are listed. */
MsLevelList *ms_overview_get_levels(MsOverview *self);
