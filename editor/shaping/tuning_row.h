/* Shows what tuning would do to one level: its board before and after, and each change in words. */
#pragma once

#include <adwaita.h>

#include "editor/shaping/tuned.h"

/* `picture_size` is the side of each board. */
GtkWidget *ms_tuning_row_new(const char *title, const MsTuned *tuned, int picture_size);

/* It is active while the change is to be made. */
GtkCheckButton *ms_tuning_row_get_box(GtkWidget *row);
