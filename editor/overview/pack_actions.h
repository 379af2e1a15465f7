/* The "pack" actions, with their dialogs. The sidebar has them for the current level, and the
 * overview for those that are selected. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack_history.h"

/* New references to the MsPackLevel pointers that the actions work on, in the order of play. */
typedef GPtrArray *(*MsChosenLevels)(GtkWidget *widget);

/* Dialogs belong to the widget's window. */
void ms_pack_actions_add(GActionMap *actions, GtkWidget *widget, MsPackHistory *history,
                         MsChosenLevels chosen);

/* Enables those that apply, after other levels were chosen. They follow the pack by themselves. */
void ms_pack_actions_update(GActionMap *actions);

/* Has them no longer follow the pack, for when the widget goes. */
void ms_pack_actions_stop(GActionMap *actions);
