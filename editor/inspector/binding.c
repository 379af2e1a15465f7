/* Ties a widget to one setting of a form. */
#include "editor/inspector/binding.h"

#include "core/text.h"
#include "editor/widgets.h"

static void binding_free(gpointer data)
{
    MsBinding *binding = data;
    g_object_unref(binding->form);
    g_free(binding);
}

static void refresh(GtkWidget *widget)
{
    const MsBinding *binding = g_object_get_data(G_OBJECT(widget), "binding");
    const MsLevel *level = ms_form_get_level(binding->form);
    bool applies = ms_setting_applies(binding->setting, level);
    gtk_widget_set_visible(widget, applies);
    if (applies && binding->show)
        binding->show(binding, level);
}

MsBinding *ms_bind(MsForm *form, MsSetting setting, GtkWidget *widget, MsShow show)
{
    MsBinding *binding = g_new(MsBinding, 1);
    *binding = (MsBinding){g_object_ref(form), setting, widget, show, 0};
    g_object_set_data_full(G_OBJECT(widget), "binding", binding, binding_free);
    g_signal_connect_object(form, "show", G_CALLBACK(refresh), widget, G_CONNECT_SWAPPED);
    refresh(widget);
    return binding;
}

MsBinding *ms_bind_control(MsForm *form, MsSetting setting, GtkWidget *widget, MsShow show)
{
    g_autofree char *title = ms_setting_title(setting, ms_form_get_kit(form));
    ms_set_accessible_name(widget, title);
    const char *help = ms_setting_info(setting.id)->help;
    if (help)
        gtk_widget_set_tooltip_text(widget, _(help));
    return ms_bind(form, setting, widget, show);
}

typedef struct {
    MsSettingId id;
    MsRowMaker make_row;
} Rows;

static void refresh_rows(GtkGrid *grid, MsForm *form)
{
    const Rows *rows = g_object_get_data(G_OBJECT(grid), "rows");
    const MsLevel *level = ms_form_get_level(form);
    gboolean any = FALSE;
    int count = ms_setting_count(rows->id, ms_form_get_kit(form));
    for (MsSetting setting = {rows->id, 0}; setting.index < count; setting.index++) {
        bool on = ms_setting_applies(setting, level) && ms_setting_get(setting, level);
        GtkWidget *row = gtk_grid_get_child_at(grid, 0, setting.index);
        if (row)
            gtk_widget_set_visible(row, on);
        else if (on)
            gtk_grid_attach(grid, rows->make_row(form, setting.index), 0, setting.index, 1, 1);
        any |= on;
    }
    gtk_widget_set_visible(GTK_WIDGET(grid), any);
}

static void remove_rows(GtkGrid *grid)
{
    for (GtkWidget *row; (row = gtk_widget_get_first_child(GTK_WIDGET(grid)));)
        gtk_grid_remove(grid, row);
}

void ms_bind_rows(MsForm *form, MsSettingId id, GtkGrid *grid, MsRowMaker make_row)
{
    Rows rows = {id, make_row};
    g_object_set_data_full(G_OBJECT(grid), "rows", g_memdup2(&rows, sizeof rows), g_free);
    g_signal_connect_object(form, "kit-changed", G_CALLBACK(remove_rows), grid, G_CONNECT_SWAPPED);
    g_signal_connect_object(form, "show", G_CALLBACK(refresh_rows), grid, G_CONNECT_SWAPPED);
    refresh_rows(grid, form);
}
