/* The controls that are clicked. */
#include "editor/inspector/controls.h"

#include "core/text.h"
#include "editor/inspector/binding.h"
#include "editor/inspector/layout.h"

enum {
    ICON_SIZE = 22,
    CHOICE_WIDTH = 20,       /* characters */
    MOST_WITHOUT_SEARCH = 24 /* choices */
};

/* A choice lists the values that have a title, in rising order. */
static GArray *list_values(const MsBinding *binding, const MsLevel *level, GStrvBuilder *titles)
{
    MsRange range = ms_setting_range(binding->setting, level);
    GArray *values = g_array_new(FALSE, FALSE, sizeof(int));
    for (int value = (int)range.least; value <= range.most; value++) {
        const char *title =
            ms_setting_info(binding->setting.id)->choice(level, binding->setting.index, value);
        if (title)
            g_array_append_val(values, value);
        if (title && titles)
            g_strv_builder_add(titles, title);
    }
    return values;
}

/* The titles can depend on the kit, but a control whose titles do is made anew for another. */
static void show_choice(const MsBinding *binding, const MsLevel *level)
{
    GtkDropDown *choice = GTK_DROP_DOWN(binding->widget);
    g_autoptr(GStrvBuilder) titles = gtk_drop_down_get_model(choice) ? NULL : g_strv_builder_new();
    g_autoptr(GArray) values = list_values(binding, level, titles);
    if (titles) {
        g_auto(GStrv) texts = g_strv_builder_end(titles);
        g_autoptr(GtkStringList) model = gtk_string_list_new((const char *const *)texts);
        gtk_drop_down_set_model(choice, G_LIST_MODEL(model));
        gtk_drop_down_set_enable_search(choice, values->len > MOST_WITHOUT_SEARCH);
    }
    int64_t value = ms_setting_get(binding->setting, level);
    for (guint position = 0; position < values->len; position++)
        if (g_array_index(values, int, position) == value)
            gtk_drop_down_set_selected(choice, position);
}

static void take_choice(const MsBinding *binding)
{
    const MsLevel *level = ms_form_get_level(binding->form);
    if (!ms_setting_applies(binding->setting, level))
        return;
    g_autoptr(GArray) values = list_values(binding, level, NULL);
    guint position = gtk_drop_down_get_selected(GTK_DROP_DOWN(binding->widget));
    if (position < values->len)
        ms_form_set(binding->form, binding->setting, g_array_index(values, int, position));
}

static void show_chosen(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    const char *title = gtk_string_object_get_string(gtk_list_item_get_item(item));
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                               "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                               CHOICE_WIDTH, NULL));
}

GtkWidget *ms_control_choice(MsForm *form, MsSetting setting)
{
    GtkDropDown *choice = GTK_DROP_DOWN(gtk_drop_down_new(
        NULL, gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string")));

    /* A kit's titles have any length. The list shows them whole, and the button cuts them short. */
    g_autoptr(GtkListItemFactory) chosen = gtk_signal_list_item_factory_new();
    g_signal_connect(chosen, "bind", G_CALLBACK(show_chosen), NULL);
    gtk_drop_down_set_list_factory(choice, gtk_drop_down_get_factory(choice));
    gtk_drop_down_set_factory(choice, chosen);

    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(take_choice),
                             ms_bind_control(form, setting, GTK_WIDGET(choice), show_choice));
    return GTK_WIDGET(choice);
}

static void show_toggle(const MsBinding *binding, const MsLevel *level)
{
    int64_t value = ms_setting_get(binding->setting, level);
    g_object_set(binding->widget, "active", value > 0, NULL);
    if (GTK_IS_CHECK_BUTTON(binding->widget))
        gtk_check_button_set_inconsistent(GTK_CHECK_BUTTON(binding->widget), value == MS_BLANK);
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

static GtkWidget *bind_button(MsForm *form, MsSetting setting, int64_t value, GtkWidget *button)
{
    MsBinding *binding = ms_bind_control(form, setting, button, NULL);
    binding->value = value;
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(take_click), binding);
    return button;
}

GtkWidget *ms_control_action(MsForm *form, MsSettingId id)
{
    GtkWidget *title = ms_layout_label(_(ms_setting_info(id)->title));
    gtk_label_set_xalign(GTK_LABEL(title), 0.5F);
    return bind_button(form, (MsSetting){id, 0}, true,
                       g_object_new(GTK_TYPE_BUTTON, "child", title, NULL));
}

GtkWidget *ms_control_remover(MsForm *form, MsSetting setting)
{
    GtkWidget *button = gtk_button_new_from_icon_name("user-trash-symbolic");
    gtk_widget_add_css_class(button, "flat");
    g_autofree char *title = ms_setting_title(setting, ms_form_get_kit(form));
    gtk_widget_set_tooltip_text(button, title);
    return bind_button(form, setting, false, button);
}

GtkWidget *ms_control_weights(MsForm *form, MsWeights weights)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "spacing", 2, "homogeneous", TRUE, "css-classes",
                                  (const char *[]){"weights", NULL}, NULL);
    for (int i = 0; i < weights.count; i++) {
        MsThing thing = weights.first + i;
        int index = weights.first_index + i;
        GtkWidget *toggle =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", ms_layout_thing(form, thing, ICON_SIZE),
                         "has-frame", FALSE, "tooltip-text", ms_thing_title(NULL, thing), NULL);
        gtk_box_append(GTK_BOX(row),
                       MS_COLUMN(ms_control_toggle(form, (MsSetting){weights.dealt, index}, toggle),
                                 ms_control_entry(form, (MsSetting){weights.weight, index}, 0)));
    }
    return row;
}
