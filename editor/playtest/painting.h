/* Drawing the art in a widget, in the window's theme. */
#pragma once

#include <adwaita.h>

#include "art/art.h"

/* `sprites` may be NULL. */
static inline MsPainter ms_widget_painter(GtkWidget *widget, cairo_t *cairo, int size,
                                          MsSprites *sprites)
{
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    return (MsPainter){cairo, dark ? MS_THEME_DARK : MS_THEME_LIGHT, size, sprites,
                       gtk_widget_get_scale_factor(widget)};
}
