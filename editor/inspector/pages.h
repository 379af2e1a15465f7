/* Each fills a vertical box with the controls of one page. */
#pragma once

#include <adwaita.h>

#include "editor/inspector/form.h"

void ms_level_page_fill(GtkWidget *box, MsForm *form);
void ms_goals_page_fill(GtkWidget *box, MsForm *form);
