/* The Add Goal button, which offers all that a goal of the form's level can ask for. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

GtkWidget *ms_goal_chooser_new(MsForm *form);
