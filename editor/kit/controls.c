/* The pieces from which the Kit page is put together. */
#include "editor/kit/controls.h"

#include "editor/file_chooser.h"
#include "editor/kit/layout.h"
#include "editor/widgets.h"

static void control_free(gpointer data)
{
    MsKitControl *control = data;
    g_object_unref(control->form);
    g_free(control);
}

static void show_control(gpointer data)
{
    MsKitControl *control = data;
    if (control->show && ms_kit_form_get_kit(control->form))
        control->show(control);
}

static void show_widget(GObject *widget)
{
    show_control(g_object_get_data(widget, "control"));
}

MsKitControl *ms_kit_bind(MsKitForm *form, gpointer widget, MsKnob knob, MsKitControlFunc show)
{
    MsKitControl *control = g_new(MsKitControl, 1);
    *control = (MsKitControl){g_object_ref(form), widget, knob, show};
    g_object_set_data_full(widget, "control", control, control_free);
    g_signal_connect_object(form, "show", G_CALLBACK(show_widget), widget, G_CONNECT_SWAPPED);
    ms_kit_form_show_now(form, show_control, control);
    return control;
}

static MsKnobState state_of(const MsKitControl *control)
{
    const MsThingInfo *traits = ms_kit_form_get_traits(control->form);
    return traits ? ms_knob_get(ms_kit_form_get_kit(control->form), traits, control->knob)
                  : (MsKnobState){0};
}

static void show_presence(MsKitControl *control)
{
    gtk_widget_set_visible(control->widget, state_of(control).applies);
}

GtkWidget *ms_kit_shown_with(MsKitForm *form, MsKnob knob, GtkWidget *widget)
{
    return ms_kit_bind(form, widget, knob, show_presence)->widget;
}

static void show_check(MsKitControl *control)
{
    show_presence(control);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(control->widget), state_of(control).value);
}

static void take_check(GtkCheckButton *check, MsKitControl *control)
{
    ms_kit_form_turn(control->form, control->knob, gtk_check_button_get_active(check), NULL);
}

GtkWidget *ms_kit_check(MsKitForm *form, MsKnob knob, const char *label)
{
    GtkWidget *check = gtk_check_button_new_with_label(label);
    g_signal_connect(check, "toggled", G_CALLBACK(take_check),
                     ms_kit_bind(form, check, knob, show_check));
    return check;
}

static void on_leaving(GtkWidget *widget, GCallback left, MsKitControl *control)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", left, control);
    gtk_widget_add_controller(widget, focus);
}

static void end_gesture(MsKitControl *control)
{
    ms_kit_form_end_gesture(control->form);
}

static void show_number(MsKitControl *control)
{
    MsKnobState state = state_of(control);
    show_presence(control);
    if (!state.applies)
        return;
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(control->widget), state.low, state.high);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(control->widget), state.value);
}

/* At each key, and not only on Enter, so that Save never misses a number that is in view. */
static void take_number(GtkEditable *spin, MsKitControl *control)
{
    MsKnobState state = state_of(control);
    gint64 value = 0;
    if (state.applies && g_ascii_string_to_signed(gtk_editable_get_text(spin), 10, state.low,
                                                  state.high, &value, NULL))
        ms_kit_form_turn(control->form, control->knob, (int)value, control);
}

GtkWidget *ms_kit_number(MsKitForm *form, MsKnob knob, const char *name)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(1, 2, 1);
    g_object_set(spin, "width-chars", 3, "max-width-chars", 3, "valign", GTK_ALIGN_CENTER, NULL);
    ms_set_accessible_name(spin, name);
    ms_ignore_wheel(spin);
    ms_select_number_on_click(spin);
    MsKitControl *control = ms_kit_bind(form, spin, knob, show_number);
    g_signal_connect(spin, "changed", G_CALLBACK(take_number), control);
    on_leaving(spin, G_CALLBACK(end_gesture), control);
    return spin;
}

static GArray *options_of(const MsKitControl *control)
{
    return ms_knob_list_options(ms_kit_form_get_kit(control->form),
                                ms_kit_form_get_traits(control->form), control->knob);
}

static bool lists_options(GtkStringList *titles, const GArray *options)
{
    bool same = g_list_model_get_n_items(G_LIST_MODEL(titles)) == options->len;
    for (guint i = 0; same && i < options->len; i++)
        same = g_str_equal(gtk_string_list_get_string(titles, i),
                           g_array_index(options, MsKnobOption, i).title);
    return same;
}

static void show_choice(MsKitControl *control)
{
    MsKnobState state = state_of(control);
    show_presence(control);
    if (!state.applies)
        return;
    GtkDropDown *choice = GTK_DROP_DOWN(control->widget);
    g_autoptr(GArray) options = options_of(control);
    if (!lists_options(GTK_STRING_LIST(gtk_drop_down_get_model(choice)), options)) {
        g_autoptr(GtkStringList) titles = gtk_string_list_new(NULL);
        for (guint i = 0; i < options->len; i++)
            gtk_string_list_append(titles, g_array_index(options, MsKnobOption, i).title);
        gtk_drop_down_set_model(choice, G_LIST_MODEL(titles));
    }
    for (guint i = 0; i < options->len; i++)
        if (g_array_index(options, MsKnobOption, i).value == state.value)
            gtk_drop_down_set_selected(choice, i);
}

static void take_choice(MsKitControl *control)
{
    if (!state_of(control).applies)
        return;
    g_autoptr(GArray) options = options_of(control);
    guint selected = gtk_drop_down_get_selected(GTK_DROP_DOWN(control->widget));
    if (selected < options->len)
        ms_kit_form_turn(control->form, control->knob,
                         g_array_index(options, MsKnobOption, selected).value, NULL);
}

GtkWidget *ms_kit_choice(MsKitForm *form, MsKnob knob, const char *name)
{
    GtkWidget *choice = ms_kit_drop_down((const char *[]){NULL}, name);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(take_choice),
                             ms_kit_bind(form, choice, knob, show_choice));
    return choice;
}

static const MsKitText *text_of(const MsKitControl *control)
{
    return g_object_get_data(G_OBJECT(control->widget), "text");
}

/* What is being typed is left alone, unless something else has changed the text, as Undo does. */
static void show_text(MsKitControl *control)
{
    GObject *entry = G_OBJECT(control->widget);
    g_autofree char *stored = text_of(control)->get(control);
    const char *text = stored ? stored : "";
    if (g_strcmp0(text, g_object_get_data(entry, "typed-as")) == 0)
        return;
    g_object_set_data(entry, "typed-as", NULL);
    if (!g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(entry))))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

static void take_text(GtkEditable *entry, MsKitControl *control)
{
    if (!ms_kit_form_get_kit(control->form) ||
        !(gtk_widget_get_state_flags(control->widget) & GTK_STATE_FLAG_FOCUS_WITHIN))
        return;
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(control->form));
    text_of(control)->set(control, edited, gtk_editable_get_text(entry));
    ms_kit_form_commit(control->form, edited, control);
    char *stored = text_of(control)->get(control);
    g_object_set_data_full(G_OBJECT(entry), "typed-as", stored ? stored : g_strdup(""), g_free);
}

static void end_typing(MsKitControl *control)
{
    g_object_set_data(G_OBJECT(control->widget), "typed-as", NULL);
    end_gesture(control);
    ms_kit_form_show_now(control->form, show_control, control);
}

GtkWidget *ms_kit_entry(MsKitForm *form, int item, const MsKitText *text, const char *name)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 6,
                                    "max-width-chars", 6, "placeholder-text", name, NULL);
    ms_set_accessible_name(entry, name);
    g_object_set_data(G_OBJECT(entry), "text", (gpointer)text);
    MsKitControl *control = ms_kit_bind(form, entry, (MsKnob){.item = item}, show_text);
    g_signal_connect(entry, "changed", G_CALLBACK(take_text), control);
    on_leaving(entry, G_CALLBACK(end_typing), control);
    return entry;
}

static void show_list(MsKitControl *control)
{
    const MsKitList *list = g_object_get_data(G_OBJECT(control->widget), "list");
    int count = list->count(control), index = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(control->widget); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_widget_set_visible(child, index++ < count);
    for (; index < count; index++)
        ms_kit_append(control->widget, list->make(control, index));
}

GtkWidget *ms_kit_list(MsKitForm *form, MsKnob knob, const MsKitList *list, GtkWidget *container)
{
    g_object_set_data(G_OBJECT(container), "list", (gpointer)list);
    return ms_kit_bind(form, container, knob, show_list)->widget;
}

static void take_file(GtkFileChooser *chooser, int response, const MsKitControl *control)
{
    MsKitFileChosen chosen = g_object_get_data(G_OBJECT(chooser), "chosen");
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (file && g_file_peek_path(file))
        chosen(g_file_peek_path(file), control);
}

void ms_kit_choose_file(MsKitControl *control, const char *title, const char *kind,
                        const char *suffix, MsKitFileChosen chosen)
{
    g_autofree char *folder =
        ms_workspace_dup_nearest_folder(ms_kit_form_get_workspace(control->form));
    GtkFileChooser *chooser =
        ms_file_chooser_new(control->widget, GTK_FILE_CHOOSER_ACTION_OPEN, title, NULL, folder);
    ms_file_chooser_filter(chooser, kind, suffix);
    g_object_set_data(G_OBJECT(chooser), "chosen", chosen);
    /* The widget owns the chooser, so no answer can come after the control is gone. */
    g_object_set_data_full(G_OBJECT(control->widget), "chooser", chooser, g_object_unref);
    g_signal_connect(chooser, "response", G_CALLBACK(take_file), control);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
