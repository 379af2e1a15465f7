/* A thing as a small picture. */
#include "editor/figures/thing_icon.h"

#include "editor/widgets.h"

typedef struct {
    MsKit *kit;
    MsTile tile;
} Subject;

static void free_subject(gpointer data)
{
    Subject *subject = data;
    ms_kit_unref(subject->kit);
    g_free(subject);
}

static void draw_thing(GtkDrawingArea *area, cairo_t *cairo, int width, int height G_GNUC_UNUSED,
                       gpointer data)
{
    const Subject *subject = data;
    MsPainter painter = ms_painter_for_widget(GTK_WIDGET(area), cairo, width, NULL);
    painter.kit = subject->kit;
    ms_art_draw_icon(&painter, subject->tile, 0, 0);
}

void ms_thing_icon_set(GtkWidget *icon, const MsKit *kit, MsTile tile)
{
    Subject *subject = g_new(Subject, 1);
    *subject = (Subject){ms_kit_ref(kit), tile};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(icon), draw_thing, subject, free_subject);
}

GtkWidget *ms_thing_icon_new(const MsKit *kit, MsTile tile, int size)
{
    GtkWidget *icon = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                   size, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    ms_thing_icon_set(icon, kit, tile);
    return icon;
}
