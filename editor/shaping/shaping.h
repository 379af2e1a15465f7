/* Opens the dialogs that tune and generate levels, over the widget's window, and does what the user
 * accepts in them. */
#pragma once

#include <adwaita.h>

#include "editor/pack/pack_history.h"

/* These two are about the current level, and are an undo step of its document. */
void ms_shape_to_rate(GtkWidget *widget, MsPack *pack);
void ms_shape_rest_of_board(GtkWidget *widget, MsPack *pack);

/* Adds an easier or a harder copy after the level. */
void ms_shape_variant(GtkWidget *widget, MsPackHistory *history, MsPackLevel *level, bool easier);

/* Tunes those of the MsPackLevel pointers that are off target. With none, it takes the whole pack.
 */
void ms_shape_to_targets(GtkWidget *widget, MsPackHistory *history, const GPtrArray *chosen);

/* Adds generated levels. The last of the chosen ones, if there are any, gives their mode and kit.
 */
void ms_shape_new_levels(GtkWidget *widget, MsPackHistory *history, const GPtrArray *chosen);
