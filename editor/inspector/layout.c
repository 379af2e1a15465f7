/* Small pieces from which the inspector's pages are put together. */
#include "editor/inspector/layout.h"

#include "core/text.h"
#include "editor/figures/thing_icon.h"
#include "editor/inspector/binding.h"
#include "editor/widgets.h"

enum {
    SPACING = 6,
    TEXT_WIDTH = 24 /* characters; a text that asked for all of its own would widen the page */
};

void ms_layout_page(GtkWidget *box, MsForm *form, const MsLine *lines, int count)
{
    g_autoptr(GtkSizeGroup) titles = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (const MsLine *line = lines; line < lines + count; line++) {
        GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(line->title), "xalign", 0.0,
                                        "valign", GTK_ALIGN_START, "css-classes",
                                        (const char *[]){"line-title", NULL}, NULL);
        GtkWidget *row = MS_ROW(title, line->make(form));
        if (line->shape == MS_LINE_BESIDE)
            gtk_size_group_add_widget(titles, title);
        else
            g_object_set(row, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 0, "css-classes",
                         (const char *[]){"section", NULL}, NULL);
        ms_bind(form, line->shown_with, row, NULL);
        gtk_box_append(GTK_BOX(box), row);
    }
}

static GtkWidget *new_box(GtkOrientation orientation, int spacing, GtkWidget *const *children)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    for (; *children; children++)
        gtk_box_append(GTK_BOX(box), *children);
    return box;
}

GtkWidget *ms_layout_row(GtkWidget *const *children)
{
    return new_box(GTK_ORIENTATION_HORIZONTAL, SPACING, children);
}

GtkWidget *ms_layout_column(GtkWidget *const *children)
{
    return new_box(GTK_ORIENTATION_VERTICAL, SPACING / 2, children);
}

GtkGrid *ms_layout_list(void)
{
    return g_object_new(GTK_TYPE_GRID, "row-spacing", SPACING - 2, NULL);
}

GtkWidget *ms_layout_label(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                        PANGO_ELLIPSIZE_END, NULL);
}

GtkWidget *ms_layout_text(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                        "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", TEXT_WIDTH, NULL);
}

GtkWidget *ms_layout_help(const char *text)
{
    GtkWidget *help = ms_layout_text(text);
    gtk_widget_set_css_classes(help, (const char *[]){"caption", "dim-label", NULL});
    return help;
}

static void show_thing(GtkWidget *icon, MsForm *form)
{
    MsThing thing = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(icon), "thing"));
    ms_thing_icon_set(icon, ms_form_get_kit(form), ms_tile(thing));
}

GtkWidget *ms_layout_thing(MsForm *form, MsThing thing, int size)
{
    const MsKit *kit = ms_form_get_kit(form);
    if (!ms_thing_is_built_in(thing))
        return ms_thing_icon_new(kit, ms_thing_icon_tile(kit, thing), size);
    GtkWidget *icon = ms_thing_icon_new(kit, ms_tile(thing), size);
    g_object_set_data(G_OBJECT(icon), "thing", GINT_TO_POINTER(thing));
    g_signal_connect_object(form, "kit-changed", G_CALLBACK(show_thing), icon, G_CONNECT_SWAPPED);
    return icon;
}

GtkWidget *ms_layout_captioned(const char *text, GtkWidget *control)
{
    GtkWidget *caption =
        g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                     (const char *[]){"caption", "dim-label", NULL}, NULL);
    return new_box(GTK_ORIENTATION_VERTICAL, 1, (GtkWidget *[]){control, caption, NULL});
}
