/* A thing as a small picture, which screen readers pass over. */
#pragma once

#include <gtk/gtk.h>

#include "core/tile.h"

/* The icon keeps a reference to the kit, which may be NULL. */
GtkWidget *ms_thing_icon_new(const MsKit *kit, MsTile tile, int size);
void ms_thing_icon_set(GtkWidget *icon, const MsKit *kit, MsTile tile);

/* A number of hit points on the icon would be taken for the goal's count. So it has one hit point,
 * unless the kit has pictures for more, which show the thing less worn. */
MsTile ms_thing_icon_tile(const MsKit *kit, MsThing thing);
