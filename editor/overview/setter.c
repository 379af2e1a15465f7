/* A popover that gives all selected levels one value in a column. */
#include "editor/overview/setter.h"

#include "editor/overview/selection.h"
#include "editor/pack/columns.h"

struct _MsValueSetter {
    GtkPopover parent;
    GtkFlowBox *choices;
    GtkEditable *entry;
    GtkLabel *help;

    MsPackHistory *history;
    GtkSelectionModel *selection;
    MsLevelColumn column;
};

G_DEFINE_FINAL_TYPE(MsValueSetter, ms_value_setter, GTK_TYPE_POPOVER)

static void show_help(MsValueSetter *self)
{
    gtk_label_set_text(self->help, ms_level_column_help(self->column));
    gtk_widget_remove_css_class(GTK_WIDGET(self->help), "error");
}

/* It starts with the first level's value, ready to be typed over. */
static void show_column(MsValueSetter *self)
{
    g_autoptr(GPtrArray) levels = ms_selected_levels(self->selection);
    g_autofree char *text =
        levels->len > 0 ? ms_level_column_format(self->column, levels->pdata[0]) : NULL;
    gtk_editable_set_text(self->entry, text ? text : "");
    show_help(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
    gtk_editable_select_region(self->entry, 0, -1);
}

static void choose(MsValueSetter *self, GtkToggleButton *button)
{
    if (!gtk_toggle_button_get_active(button))
        return;
    self->column = *(const MsLevelColumn *)g_object_get_data(G_OBJECT(button), "column");
    show_column(self);
}

static GtkWidget *new_choice(MsValueSetter *self, MsLevelColumn column, GtkWidget *group)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", ms_level_column_title(column),
                                     "group", group, "has-frame", FALSE, "focus-on-click", FALSE,
                                     "active", ms_level_columns_equal(column, self->column), NULL);
    g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "ellipsize", PANGO_ELLIPSIZE_END,
                 "max-width-chars", 10, NULL);
    g_object_set_data_full(G_OBJECT(button), "column", g_memdup2(&column, sizeof column), g_free);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(choose), self);
    return g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void offer_columns(MsValueSetter *self)
{
    for (GtkWidget *old; (old = gtk_widget_get_first_child(GTK_WIDGET(self->choices)));)
        gtk_flow_box_remove(self->choices, old);
    g_autoptr(GArray) columns = ms_level_columns_of(ms_pack_history_get_pack(self->history));
    GtkWidget *group = NULL;
    for (guint i = 0; i < columns->len; i++) {
        MsLevelColumn column = g_array_index(columns, MsLevelColumn, i);
        if (!ms_level_column_help(column) || column.id == MS_LEVEL_PLACE)
            continue;
        GtkWidget *choice = new_choice(self, column, group);
        group = gtk_flow_box_child_get_child(GTK_FLOW_BOX_CHILD(choice));
        gtk_flow_box_append(self->choices, choice);
    }
}

static void apply(MsValueSetter *self)
{
    g_autoptr(GPtrArray) levels = ms_selected_levels(self->selection);
    const char *text = gtk_editable_get_text(self->entry);
    g_autofree char *complaint = ms_level_column_complain(self->column, levels, text);
    if (complaint) {
        gtk_label_set_text(self->help, complaint);
        gtk_widget_add_css_class(GTK_WIDGET(self->help), "error");
        return;
    }
    if (levels->len > 0)
        ms_level_column_set(self->column, self->history, levels, text);
    gtk_popover_popdown(GTK_POPOVER(self));
}

void ms_value_setter_set_sources(MsValueSetter *self, MsPackHistory *history,
                                 GtkSelectionModel *selection)
{
    self->history = g_object_ref(history);
    self->selection = g_object_ref(selection);
}

static void ms_value_setter_show(GtkWidget *widget)
{
    offer_columns(MS_VALUE_SETTER(widget));
    GTK_WIDGET_CLASS(ms_value_setter_parent_class)->show(widget);
    show_column(MS_VALUE_SETTER(widget));
}

static void ms_value_setter_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_VALUE_SETTER);
    g_clear_object(&MS_VALUE_SETTER(object)->history);
    g_clear_object(&MS_VALUE_SETTER(object)->selection);
    G_OBJECT_CLASS(ms_value_setter_parent_class)->dispose(object);
}

static void ms_value_setter_class_init(MsValueSetterClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_value_setter_dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->show = ms_value_setter_show;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/overview/setter.ui");
    gtk_widget_class_bind_template_child(widget, MsValueSetter, choices);
    gtk_widget_class_bind_template_child(widget, MsValueSetter, entry);
    gtk_widget_class_bind_template_child(widget, MsValueSetter, help);
    gtk_widget_class_bind_template_callback(widget, apply);
    gtk_widget_class_bind_template_callback(widget, show_help);
}

static void ms_value_setter_init(MsValueSetter *self)
{
    self->column = (MsLevelColumn){MS_LEVEL_TARGET, NULL};
    gtk_widget_init_template(GTK_WIDGET(self));
}
