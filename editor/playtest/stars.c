/* A row of stars. */
#include "editor/playtest/stars.h"

#include "core/text.h"
#include "editor/widgets.h"

void ms_show_stars(GtkBox *box, int earned, int count)
{
    if (!gtk_widget_get_first_child(GTK_WIDGET(box)))
        for (int i = 0; i < MS_MAX_STARS; i++)
            gtk_box_append(box, gtk_image_new_from_icon_name("playtest-star-symbolic"));
    GtkWidget *star = gtk_widget_get_first_child(GTK_WIDGET(box));
    for (int i = 0; star; i++, star = gtk_widget_get_next_sibling(star)) {
        gtk_widget_set_visible(star, i < count);
        gtk_widget_set_css_classes(star, (const char *[]){i < earned ? "earned" : NULL, NULL});
    }
    g_autofree char *name =
        g_strdup_printf(PLURAL("%d of %d star", "%d of %d stars", count), earned, count);
    ms_set_accessible_name(box, name);
    gtk_widget_set_visible(GTK_WIDGET(box), count > 0);
}
