/* The controls that are clicked. */
#include "editor/inspector/controls.h"

#include "editor/inspector/binding.h"

/* A choice lists the values that have a title, in rising order. */
static guint position_of(const MsSettingInfo *info, int64_t value)
{
    guint position = 0;
    for (int earlier = 0; earlier < value; earlier++)
        position += info->choice(earlier) != NULL;
    return position;
}

static void show_choice(const MsBinding *binding, const MsLevel *level)
{
    gtk_drop_down_set_selected(
        GTK_DROP_DOWN(binding->widget),
        position_of(ms_setting_info(binding->setting.id), ms_setting_get(binding->setting, level)));
}

static void take_choice(const MsBinding *binding)
{
    const MsSettingInfo *info = ms_setting_info(binding->setting.id);
    guint position = gtk_drop_down_get_selected(GTK_DROP_DOWN(binding->widget));
    for (int value = 0; value <= info->range.most; value++)
        if (info->choice(value) && position_of(info, value) == position)
            ms_form_set(binding->form, binding->setting, value);
}

GtkWidget *ms_control_choice(MsForm *form, MsSetting setting)
{
    const MsSettingInfo *info = ms_setting_info(setting.id);
    GtkStringList *titles = gtk_string_list_new(NULL);
    for (int value = 0; value <= info->range.most; value++)
        if (info->choice(value))
            gtk_string_list_append(titles, info->choice(value));

    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(titles), NULL);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(take_choice),
                             ms_bind_control(form, setting, choice, show_choice));
    return choice;
}

static void show_toggle(const MsBinding *binding, const MsLevel *level)
{
    g_object_set(binding->widget, "active", ms_setting_get(binding->setting, level) != 0, NULL);
}

static void take_toggle(const MsBinding *binding)
{
    gboolean active;
    g_object_get(binding->widget, "active", &active, NULL);
    ms_form_set(binding->form, binding->setting, active);
}

GtkWidget *ms_control_toggle(MsForm *form, MsSetting setting, GtkWidget *button)
{
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(take_toggle),
                             ms_bind_control(form, setting, button, show_toggle));
    return button;
}

static void take_click(const MsBinding *binding)
{
    ms_form_set(binding->form, binding->setting, binding->value);
}

GtkWidget *ms_control_button(MsForm *form, MsSetting setting, int64_t value, GtkWidget *button)
{
    MsBinding *binding = ms_bind_control(form, setting, button, NULL);
    binding->value = value;
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(take_click), binding);
    return button;
}

GtkWidget *ms_control_remover(MsForm *form, MsSetting setting)
{
    GtkWidget *button = gtk_button_new_from_icon_name("user-trash-symbolic");
    gtk_widget_add_css_class(button, "flat");
    g_autofree char *title = ms_setting_title(setting);
    gtk_widget_set_tooltip_text(button, title);
    return ms_control_button(form, setting, false, button);
}
