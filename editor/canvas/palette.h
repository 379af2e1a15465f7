/* The things that a level's mode lets a designer paint. */
#pragma once

#include <gtk/gtk.h>

#include "core/edits.h"

/* Its buttons activate canvas.brush, whose state is ms_palette_target() of the brush. */
GtkWidget *ms_palette_new(const MsLevel *level);

/* With MS_BUILT_IN_COUNT for a thing, a target stands for the portal tool. */
GVariant *ms_palette_target(MsTile tile);

/* Every MsTile of the mode's palette, in its order. The caller frees the array. */
GArray *ms_palette_list_tiles(MsMode mode);

/* A tile's picture, as the palette shows it. */
GtkWidget *ms_palette_new_swatch(MsTile tile);
