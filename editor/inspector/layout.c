/* Small pieces from which the inspector's pages are put together. */
#include "editor/inspector/layout.h"

#include "core/text.h"
#include "editor/inspector/binding.h"

enum {
    SPACING = 6
};

void ms_layout_page(GtkWidget *box, MsForm *form, const MsLine *lines, int count)
{
    g_autoptr(GtkSizeGroup) titles = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    for (const MsLine *line = lines; line < lines + count; line++) {
        GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(line->title), "xalign", 0.0,
                                        "valign", GTK_ALIGN_START, "css-classes",
                                        (const char *[]){"line-title", NULL}, NULL);
        gtk_size_group_add_widget(titles, title);
        GtkWidget *row = MS_ROW(title, line->make(form));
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

GtkWidget *ms_layout_captioned(const char *text, GtkWidget *control)
{
    GtkWidget *caption =
        g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                     (const char *[]){"caption", "dim-label", NULL}, NULL);
    return new_box(GTK_ORIENTATION_VERTICAL, 1, (GtkWidget *[]){control, caption, NULL});
}
