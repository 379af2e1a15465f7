/* A row of controls for the course of the win rate. */
#pragma once

#include <adwaita.h>

#include "editor/shaping/profile.h"

#define MS_TYPE_PROFILE_CHOOSER (ms_profile_chooser_get_type())
G_DECLARE_FINAL_TYPE(MsProfileChooser, ms_profile_chooser, MS, PROFILE_CHOOSER, GtkBox)

/* Signals:
 *   "chosen"  the profile is another
 */

MsProfile ms_profile_chooser_get(MsProfileChooser *self);

/* Takes numbers that were typed, but not yet confirmed. */
void ms_profile_chooser_take_typed(MsProfileChooser *self);

/* From now on it offers only one rate, and starts with this one. */
void ms_profile_chooser_make_flat(MsProfileChooser *self, double rate);
