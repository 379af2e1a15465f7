/* A thing as a small picture, which screen readers pass over. */
#pragma once

#include <gtk/gtk.h>

#include "art/icon_tile.h"

/* The icon keeps a reference to the kit, which may be NULL. */
GtkWidget *ms_thing_icon_new(const MsKit *kit, MsTile tile, int size);
void ms_thing_icon_set(GtkWidget *icon, const MsKit *kit, MsTile tile);
