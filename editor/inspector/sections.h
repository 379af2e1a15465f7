/* The larger parts of the Level page. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

/* The drops and the spawns, with the buttons that add them. */
GtkWidget *ms_drops_section_new(MsForm *form);
GtkWidget *ms_fields_section_new(MsForm *form);
GtkWidget *ms_tutorial_section_new(MsForm *form);
