/* Controls that show one setting of a form's level and edit it. Each has the setting's title as its
 * accessible name, is hidden while the setting does not apply, and ignores the scroll wheel. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

/* An entry at least so many characters wide, or with 0 as wide as there is room. Up and Down step a
 * number, Escape takes the typing back, and what is refused is marked. */
GtkWidget *ms_control_entry(MsForm *form, MsSetting setting, int width);

/* An entry with − and + at its ends. */
GtkWidget *ms_control_stepper(MsForm *form, MsSetting setting, int width);
GtkWidget *ms_control_paragraphs(MsForm *form, MsSetting setting);
GtkWidget *ms_control_choice(MsForm *form, MsSetting setting);

/* These return the button that they are given. A toggle is a check or a toggle button. */
GtkWidget *ms_control_toggle(MsForm *form, MsSetting setting, GtkWidget *button);
GtkWidget *ms_control_button(MsForm *form, MsSetting setting, int64_t value, GtkWidget *button);

GtkWidget *ms_control_remover(MsForm *form, MsSetting setting);
