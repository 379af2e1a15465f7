/* Plain widgets for the Kit page. */
#include "editor/kit/layout.h"

#include "editor/widgets.h"

static GtkWidget *with_style(GtkWidget *widget, const char *style)
{
    if (style)
        gtk_widget_add_css_class(widget, style);
    return widget;
}

GtkWidget *ms_kit_paragraph(const char *text, const char *style)
{
    return with_style(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL),
                      style);
}

GtkWidget *ms_kit_line(const char *title, GtkWidget *control)
{
    GtkWidget *label = ms_kit_paragraph(title, "line-title");
    gtk_widget_set_valign(label, GTK_ALIGN_START);
    return MS_ROW(label, control);
}

GtkWidget *ms_kit_heading(const char *text)
{
    return with_style(ms_layout_label(text), "heading");
}

GtkWidget *ms_kit_icon_button(const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                     "tooltip-text", name, "valign", GTK_ALIGN_CENTER, NULL);
    ms_set_accessible_name(button, name);
    return button;
}

void ms_kit_card_set_texts(GtkWidget *card, const char *title, const char *text)
{
    ms_label_print(g_object_get_data(G_OBJECT(card), "title"), "%s", title);
    ms_label_print(g_object_get_data(G_OBJECT(card), "text"), "%s", text);
    ms_set_accessible_name(card, title);
}

GtkWidget *ms_kit_card(GtkWidget *picture, const char *title, const char *text)
{
    GtkWidget *heading = ms_kit_heading(""), *body = ms_kit_paragraph("", "dim-label");
    g_object_set(body, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *texts = MS_COLUMN(heading, body);
    gtk_widget_set_valign(texts, GTK_ALIGN_CENTER);
    GtkWidget *card =
        g_object_new(GTK_TYPE_BUTTON, "child", picture ? MS_ROW(picture, texts) : texts,
                     "has-frame", FALSE, NULL);
    g_object_set_data(G_OBJECT(card), "title", heading);
    g_object_set_data(G_OBJECT(card), "text", body);
    ms_kit_card_set_texts(card, title, text);
    return with_style(card, "entry-card");
}

static void set_up_title(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_child(item, ms_layout_label(""));
}

static void bind_title(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkWidget *ms_kit_drop_down(const char *const *titles, const char *name)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_title), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_title), NULL);
    GtkWidget *choice = gtk_drop_down_new_from_strings(titles);
    /* The list keeps the usual look, with its tick. */
    gtk_drop_down_set_list_factory(GTK_DROP_DOWN(choice),
                                   gtk_drop_down_get_factory(GTK_DROP_DOWN(choice)));
    g_object_set(choice, "factory", factory, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    ms_set_accessible_name(choice, name);
    return choice;
}

GtkWidget *ms_kit_gallery(int columns)
{
    return g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                        TRUE, "min-children-per-line", columns, "max-children-per-line", columns,
                        "halign", GTK_ALIGN_START, NULL);
}

void ms_kit_append(GtkWidget *container, GtkWidget *child)
{
    if (GTK_IS_BOX(container))
        gtk_box_append(GTK_BOX(container), child);
    else
        gtk_flow_box_append(GTK_FLOW_BOX(container), g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child",
                                                                  child, "focusable", FALSE, NULL));
}
