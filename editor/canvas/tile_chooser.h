/* A drop-down list of tiles, each with its picture and its name. */
#pragma once

#include <gtk/gtk.h>

#include "core/tile.h"

/* `tiles` holds one or more MsTile. With a title for it, there is a first choice that is no tile.
 */
GtkWidget *ms_tile_chooser_new(const MsKit *kit, const GArray *tiles, const char *no_tile);

/* A tile that is not on the list changes nothing. */
void ms_tile_chooser_set(GtkWidget *chooser, MsTile tile);

/* NULL for the choice that is no tile. It belongs to the chooser. */
const MsTile *ms_tile_chooser_get(GtkWidget *chooser);

/* Adds a row with a label and the chooser, which screen readers then know by `title`. */
void ms_tile_chooser_attach(GtkWidget *chooser, GtkGrid *grid, int row, const char *title);
