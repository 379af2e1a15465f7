/* A thing as a small picture. */
#include "editor/figures/thing_icon.h"

#include "editor/widgets.h"

static void draw_thing(GtkDrawingArea *area, cairo_t *cairo, int width, int height G_GNUC_UNUSED,
                       gpointer thing)
{
    MsPainter painter = ms_painter_for_widget(GTK_WIDGET(area), cairo, width, NULL);
    ms_art_draw_icon(&painter, ms_tile(GPOINTER_TO_INT(thing)), 0, 0);
}

GtkWidget *ms_thing_icon_new(MsThing thing, int size)
{
    GtkDrawingArea *icon =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(icon, draw_thing, GINT_TO_POINTER(thing), NULL);
    return GTK_WIDGET(icon);
}
