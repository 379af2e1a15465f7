/* What every part of the window does to its widgets. */
#include "editor/widgets.h"

#include "core/text.h"
#include "editor/message.h"

MsPainter ms_painter_for_widget(GtkWidget *widget, cairo_t *cairo, int size, MsSprites *sprites)
{
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    return (MsPainter){cairo, dark ? MS_THEME_DARK : MS_THEME_LIGHT, size, sprites,
                       .scale = gtk_widget_get_scale_factor(widget)};
}

GdkRGBA ms_theme_color(GtkWidget *widget, const char *name)
{
    GdkRGBA color = {0, 0, 0, 1};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &color);
    return color;
}

void ms_label_print(GtkLabel *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (strcmp(text, gtk_label_get_text(label)) != 0)
        gtk_label_set_text(label, text);
}

void ms_label_keep_ranges_whole(GtkLabel *label)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    const char *text = gtk_label_get_text(label);
    for (const char *dash = strstr(text, "–"); dash; dash = strstr(dash + 1, "–")) {
        PangoAttribute *joined = pango_attr_allow_breaks_new(FALSE);
        const char *after = g_utf8_next_char(dash);
        joined->start_index = (guint)(dash - text);
        joined->end_index = (guint)(after - text) + g_ascii_isdigit(*after);
        pango_attr_list_insert(attributes, joined);
    }
    gtk_label_set_attributes(label, attributes);
}

void ms_set_accessible_name(gpointer widget, const char *name)
{
    /* A button is otherwise named after the label that it shows. */
    gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* In these, the focus goes to a button inside. */
    if (GTK_IS_DROP_DOWN(widget) || GTK_IS_MENU_BUTTON(widget))
        ms_set_accessible_name(gtk_widget_get_first_child(widget), name);
}

void ms_set_css_class(gpointer widget, const char *name, bool wanted)
{
    (wanted ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, name);
}

void ms_box_clear(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));)
        gtk_box_remove(box, child);
}

/* The engine words its causes to follow a colon. */
static void capitalize_paragraphs(char *text)
{
    text[0] = g_ascii_toupper(text[0]);
    for (char *gap = strstr(text, "\n\n"); gap; gap = strstr(gap + 1, "\n\n"))
        gap[2] = g_ascii_toupper(gap[2]);
}

void ms_show_error(GtkWidget *widget, const char *heading, const char *cause)
{
    g_autofree char *body = g_utf8_make_valid(cause, -1);
    capitalize_paragraphs(body);
    AdwMessageDialog *dialog =
        ms_message_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body);
    adw_message_dialog_add_response(dialog, "close", _("_OK"));
    adw_message_dialog_set_default_response(dialog, "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void ms_report_error(GtkWidget *widget, const char *heading, const GError *error)
{
    if (error)
        ms_show_error(widget, heading, error->message);
}

void ms_ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(controller),
                                                       GTK_PHASE_NONE);
    }
}

static gboolean select_all_unless_dragged(gpointer text)
{
    if (gtk_widget_is_focus(text) && !gtk_editable_get_selection_bounds(text, NULL, NULL))
        gtk_editable_select_region(text, 0, -1);
    return G_SOURCE_REMOVE;
}

/* GTK places the cursor while it handles the click, so the selection is made just after that. */
static gboolean watch_clicks(GtkEventController *watcher, GdkEvent *event, bool *brings_focus)
{
    GtkWidget *text = gtk_event_controller_get_widget(watcher);
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS)
        *brings_focus = !gtk_widget_is_focus(text);
    if (type == GDK_BUTTON_RELEASE && *brings_focus)
        g_idle_add_full(G_PRIORITY_HIGH, select_all_unless_dragged, g_object_ref(text),
                        g_object_unref);
    return GDK_EVENT_PROPAGATE;
}

void ms_select_number_on_click(gpointer editable)
{
    GtkEventController *watcher = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(watcher, GTK_PHASE_CAPTURE);
    bool *brings_focus = g_new0(bool, 1);
    g_object_set_data_full(G_OBJECT(watcher), "brings-focus", brings_focus, g_free);
    g_signal_connect(watcher, "event", G_CALLBACK(watch_clicks), brings_focus);
    gtk_widget_add_controller(GTK_WIDGET(gtk_editable_get_delegate(editable)), watcher);
}

void ms_paned_fit_divider(GtkPaned *paned)
{
    bool divided = gtk_widget_get_visible(gtk_paned_get_start_child(paned)) &&
                   gtk_widget_get_visible(gtk_paned_get_end_child(paned));
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(paned));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_DRAG(controller))
            gtk_event_controller_set_propagation_phase(
                GTK_EVENT_CONTROLLER(controller), divided ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}
