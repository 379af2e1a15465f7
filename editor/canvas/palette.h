/* The things that a level's mode and kit let a designer paint. */
#pragma once

#include <gtk/gtk.h>

#include "core/edits.h"

/* Its buttons activate canvas.tool or canvas.brush, whose state is ms_palette_target() of the
 * brush. It shows the things that have the words of `search` in their name, title or help. */
GtkWidget *ms_palette_new(const MsLevel *level, const char *search);

/* Whether the palette has one swatch for each thing, and leaves hit points to the brush's panel.
 * Otherwise it has one for each depth. */
bool ms_palette_has_kit_things(const MsLevel *level);

/* A thing and a depth, which is 0 where the swatch stands for all. With NULL for the level, it is a
 * target that no swatch has. */
GVariant *ms_palette_target(const MsLevel *level, MsTile tile);

/* Every MsTile to choose from, in the palette's order: built-ins at each depth, and a kit's things
 * whole and as the board has them. The caller frees the array. */
GArray *ms_palette_list_tiles(const MsLevel *level);

/* Adds a tile to such a list, after the others of its thing, unless one like it is there. */
void ms_palette_include_tile(GArray *tiles, MsTile tile);

/* A tile's picture, as the palette shows it. */
GtkWidget *ms_palette_new_swatch(const MsKit *kit, MsTile tile);
