/* The controls that are typed into. */
#include "editor/inspector/controls.h"

#include "core/text.h"
#include "editor/inspector/binding.h"
#include "editor/widgets.h"

enum {
    WIDEST_NUMBER = 11
};

static void mark(GtkWidget *widget, gboolean wrong)
{
    if (wrong == gtk_widget_has_css_class(widget, "error"))
        return;
    ms_set_css_class(widget, "error", wrong);
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_INVALID,
                                wrong ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE,
                                -1);
}

static void take_text(const MsBinding *binding, GObject *holder)
{
    g_autofree char *text = NULL;
    g_object_get(holder, "text", &text, NULL);
    mark(binding->widget, !ms_form_type(binding->form, binding->setting, text));
}

static void show_text(const MsBinding *binding, const MsLevel *level, gpointer holder)
{
    if (ms_form_is_typing(binding->form, binding->setting))
        return;
    g_autofree char *text = ms_setting_format(binding->setting, level);
    g_autofree char *shown = NULL;
    g_object_get(holder, "text", &shown, NULL);
    if (!g_str_equal(text, shown)) {
        g_object_set(holder, "text", text, NULL);
        /* A save can respell the field that has the focus, and typing then goes on at its end. */
        if (GTK_IS_EDITABLE(holder) && gtk_widget_get_focus_child(holder))
            gtk_editable_set_position(holder, -1);
    }
    mark(binding->widget, FALSE);
}

/* What was refused stays, with its explanation, so that it can be mended. */
static void finish(const MsBinding *binding)
{
    if (ms_form_is_typing(binding->form, binding->setting) &&
        !gtk_widget_has_css_class(binding->widget, "error"))
        ms_form_end_typing(binding->form);
}

static void step(const MsBinding *binding, int direction)
{
    const MsLevel *level = ms_form_get_level(binding->form);
    MsRange range = ms_setting_range(binding->setting, level);
    int64_t value = MAX(ms_setting_get(binding->setting, level), 0) +
                    direction * MAX(ms_setting_info(binding->setting.id)->step, 1);
    g_autofree char *text =
        g_strdup_printf("%lld", (long long)CLAMP(value, range.least, range.most));
    gtk_editable_set_text(GTK_EDITABLE(binding->widget), text);
    gtk_editable_set_position(GTK_EDITABLE(binding->widget), -1);
}

static gboolean press_key(const MsBinding *binding, guint key)
{
    bool is_number = !ms_setting_info(binding->setting.id)->parse;
    if (key == GDK_KEY_Escape && ms_form_is_typing(binding->form, binding->setting))
        ms_form_cancel_typing(binding->form);
    else if (is_number && (key == GDK_KEY_Up || key == GDK_KEY_Down))
        step(binding, key == GDK_KEY_Up ? 1 : -1);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static void follow_typing(MsBinding *binding, gpointer holder)
{
    /* Undo belongs to the document. */
    g_object_set(holder, "enable-undo", FALSE, NULL);
    g_signal_connect_swapped(holder, "changed", G_CALLBACK(take_text), binding);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(press_key), binding);
    gtk_widget_add_controller(binding->widget, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(finish), binding);
    gtk_widget_add_controller(binding->widget, focus);
}

static void show_entry(const MsBinding *binding, const MsLevel *level)
{
    show_text(binding, level, binding->widget);
}

/* A number that is cut off reads as a smaller one. */
static void fit_text(GtkEditable *entry, gpointer least)
{
    int length = (int)g_utf8_strlen(gtk_editable_get_text(entry), -1);
    gtk_editable_set_max_width_chars(entry,
                                     CLAMP(length + 1, GPOINTER_TO_INT(least), WIDEST_NUMBER));
}

static MsBinding *bind_entry(MsForm *form, MsSetting setting, int width)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", MAX(width, 1), "max-width-chars",
                                    MAX(width, 1), "hexpand", width == 0, "placeholder-text",
                                    info->blank ? _(info->blank) : NULL, NULL);
    if (!info->parse) {
        gtk_editable_set_alignment(GTK_EDITABLE(entry), 0.5F);
        gtk_widget_add_css_class(entry, "numeric");
        ms_select_number_on_click(entry);
    }
    if (width > 0)
        g_signal_connect(entry, "changed", G_CALLBACK(fit_text), GINT_TO_POINTER(width));
    MsBinding *binding = ms_bind_control(form, setting, entry, show_entry);
    follow_typing(binding, entry);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(finish), binding);
    return binding;
}

GtkWidget *ms_control_entry(MsForm *form, MsSetting setting, int width)
{
    return bind_entry(form, setting, width)->widget;
}

static void press_icon(const MsBinding *binding, GtkEntryIconPosition icon)
{
    gtk_entry_grab_focus_without_selecting(GTK_ENTRY(binding->widget));
    step(binding, icon == GTK_ENTRY_ICON_PRIMARY ? -1 : 1);
}

/* A GtkSpinButton would follow the scroll wheel, and silently change a number out of its range. */
GtkWidget *ms_control_stepper(MsForm *form, MsSetting setting, int width)
{
    MsBinding *binding = bind_entry(form, setting, width);
    g_object_set(binding->widget, "primary-icon-name", "list-remove-symbolic",
                 "secondary-icon-name", "list-add-symbolic", NULL);
    g_signal_connect_swapped(binding->widget, "icon-press", G_CALLBACK(press_icon), binding);
    return binding->widget;
}

static void show_paragraphs(const MsBinding *binding, const MsLevel *level)
{
    show_text(binding, level, gtk_text_view_get_buffer(GTK_TEXT_VIEW(binding->widget)));
}

GtkWidget *ms_control_paragraphs(MsForm *form, MsSetting setting, int height)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "hexpand", TRUE, NULL);
    follow_typing(ms_bind_control(form, setting, view, show_paragraphs),
                  gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "min-content-height", height, "css-classes",
                        (const char *[]){"paragraphs", NULL}, "overflow", GTK_OVERFLOW_HIDDEN,
                        NULL);
}
