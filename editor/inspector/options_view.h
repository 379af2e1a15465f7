/* The controls for all rules and points, of a level or of a kit. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

#define MS_TYPE_OPTIONS_VIEW (ms_options_view_get_type())
G_DECLARE_FINAL_TYPE(MsOptionsView, ms_options_view, MS, OPTIONS_VIEW, GtkBox)

/* Edits the form's level. It shows the options of the level's mode, the rare ones folded away, and
 * which of them follow the kit. */
GtkWidget *ms_options_view_new_for_level(MsForm *form);

/* Shows the options of both modes, and leaves it to its owner to edit the kit.
 *
 * Signals:
 *   "edited" (gboolean continues)  the owner should apply the view to a copy of the kit. Where the
 *                                  edit continues the last one's typing, the two are one undo step.
 */
GtkWidget *ms_options_view_new_for_kit(void);

/* Call it after each "edited", at once or later. NULL shows no options. */
void ms_options_view_show_kit(MsOptionsView *self, const MsKit *kit);

/* Gives the kit the options that the view shows. */
void ms_options_view_apply(MsOptionsView *self, MsKit *kit);
