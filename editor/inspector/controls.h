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
GtkWidget *ms_control_paragraphs(MsForm *form, MsSetting setting, int height);
GtkWidget *ms_control_choice(MsForm *form, MsSetting setting);

/* Returns the check or toggle button that it is given. */
GtkWidget *ms_control_toggle(MsForm *form, MsSetting setting, GtkWidget *button);

/* A button that turns the setting on and bears its title, and a bin that turns it off. */
GtkWidget *ms_control_action(MsForm *form, MsSettingId id);
GtkWidget *ms_control_remover(MsForm *form, MsSetting setting);

/* Things whose numbers follow each other, each with a setting for whether it comes and how often.
 */
typedef struct {
    MsThing first;
    int count;
    MsSettingId dealt, weight;
    int first_index; /* of those settings */
} MsWeights;

GtkWidget *ms_control_weights(MsForm *form, MsWeights weights);
