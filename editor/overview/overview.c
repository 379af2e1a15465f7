/* The whole pack on one page. */
#include "editor/overview/overview.h"

#include "core/text.h"
#include "editor/action.h"
#include "editor/overview/curve_panel.h"
#include "editor/overview/level_card.h"
#include "editor/overview/pack_actions.h"
#include "editor/overview/reordering.h"
#include "editor/overview/selection.h"
#include "editor/overview/setter.h"
#include "editor/overview/table.h"
#include "editor/overview/things_chart.h"
#include "editor/pack/list_model.h"
#include "editor/pack/tally.h"
#include "editor/widgets.h"

struct _MsOverview {
    AdwBin parent;
    GtkEditable *search;
    MsCurvePanel *curve_panel;
    GtkWidget *order_bar, *sheet, *set_button, *actions_button;
    GtkButton *tune_button;
    GtkLabel *order_fault, *emptiness, *tally;
    GtkStack *views;
    MsLevelTable *table;
    MsThingsChart *things;
    MsValueSetter *setter;
    GtkPopover *context_menu;

    MsPack *pack;
    MsLevelList *levels;
    GtkSelectionModel *selection;
    GSimpleActionGroup *pack_actions, *own_actions;
    int ticks;            /* since it was asked to scroll soon */
    GHashTable *arriving; /* the paths of new levels, to select once they are listed */
};

G_DEFINE_FINAL_TYPE(MsOverview, ms_overview, ADW_TYPE_BIN)

static guint level_opened_signal;

static bool shows(MsOverview *self, const char *view)
{
    return g_str_equal(gtk_stack_get_visible_child_name(self->views), view);
}

static GtkWidget *shown_list(MsOverview *self)
{
    return shows(self, "boards") ? self->sheet : ms_level_table_get_list(self->table);
}

static void scroll_to(MsOverview *self, guint position)
{
    if (position != G_MAXUINT)
        gtk_widget_activate_action(shown_list(self), "list.scroll-to-item", "u", position);
}

/* A list can find a row only once it has been laid out, which it is after the first tick. */
static gboolean scroll_after_layout(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                                    gpointer level)
{
    MsOverview *self = MS_OVERVIEW(widget);
    if (self->ticks++ == 0)
        return G_SOURCE_CONTINUE;
    scroll_to(self, ms_list_find(G_LIST_MODEL(self->levels), level));
    return G_SOURCE_REMOVE;
}

static void scroll_soon(MsOverview *self, MsPackLevel *level)
{
    self->ticks = 0;
    if (level)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_after_layout, g_object_ref(level),
                                     g_object_unref);
}

static void select_level(MsOverview *self, MsPackLevel *level)
{
    guint position = ms_list_find(G_LIST_MODEL(self->levels), level);
    /* The list is asked to select the row, so that a Shift+click extends the selection from it. */
    if (position != G_MAXUINT)
        gtk_widget_activate_action(shown_list(self), "list.select-item", "(ubb)", position, FALSE,
                                   FALSE);
    scroll_to(self, position);
}

static GPtrArray *list_selected(GtkWidget *widget)
{
    return ms_selected_levels(MS_OVERVIEW(widget)->selection);
}

static void show_tally(MsOverview *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    int listed = (int)g_list_model_get_n_items(G_LIST_MODEL(self->levels));
    g_autofree char *tally =
        ms_tally_describe(self->pack, listed, (int)gtk_bitset_get_size(selected));
    ms_label_print(self->tally, "%s", tally);
    gtk_widget_set_visible(GTK_WIDGET(self->emptiness), listed == 0 && !shows(self, "things"));
    ms_label_print(self->emptiness, "%s",
                   ms_pack_count_own(self->pack) > 0 ? _("No level matches") : _("No levels yet"));
}

static void follow_selection(MsOverview *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    bool any = !gtk_bitset_is_empty(selected);
    gtk_widget_set_sensitive(self->set_button, any);
    gtk_button_set_label(self->tune_button, any ? _("Tune Selected…") : _("Tune All…"));
    GAction *open = g_action_map_lookup_action(G_ACTION_MAP(self->own_actions), "open");
    g_simple_action_set_enabled(G_SIMPLE_ACTION(open), any);
    ms_pack_actions_update(G_ACTION_MAP(self->pack_actions));
    show_tally(self);
}

static void show_order_faults(MsOverview *self)
{
    g_autofree char *fault = ms_tally_describe_order(self->pack);
    gtk_widget_set_visible(self->order_bar, fault != NULL);
    ms_label_print(self->order_fault, "%s", fault ? fault : "");
}

static void select_arrivals(MsOverview *self)
{
    g_autoptr(GtkBitset) found = gtk_bitset_new_empty();
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->levels));
    for (guint i = 0; i < count && g_hash_table_size(self->arriving) > 0; i++) {
        g_autoptr(MsPackLevel) level = g_list_model_get_item(G_LIST_MODEL(self->levels), i);
        if (g_hash_table_contains(self->arriving, level->path))
            gtk_bitset_add(found, i);
    }
    if (!gtk_bitset_is_empty(found)) {
        g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, count);
        gtk_selection_model_set_selection(self->selection, found, all);
        g_autoptr(MsPackLevel) first =
            g_list_model_get_item(G_LIST_MODEL(self->levels), gtk_bitset_get_minimum(found));
        scroll_soon(self, first);
    }
    if (!ms_pack_is_loading(self->pack) ||
        gtk_bitset_get_size(found) == g_hash_table_size(self->arriving))
        g_hash_table_remove_all(self->arriving);
}

static void expect_arrivals(MsOverview *self, const MsPackChange *change)
{
    for (guint i = 0; i < change->steps->len; i++) {
        const MsPackStep *step = change->steps->pdata[i];
        if (!step->before && step->after && !step->is_order)
            g_hash_table_add(self->arriving, g_strdup(step->path));
    }
}

static void follow_listing(MsOverview *self)
{
    show_order_faults(self);
    select_arrivals(self);
}

static void search(MsOverview *self)
{
    ms_level_list_search(self->levels, gtk_editable_get_text(self->search));
    if (shows(self, "things") && *gtk_editable_get_text(self->search))
        gtk_stack_set_visible_child_name(self->views, "table");
    scroll_to(self, g_list_model_get_n_items(G_LIST_MODEL(self->levels)) > 0 ? 0 : G_MAXUINT);
}

static void stop_search(MsOverview *self)
{
    gtk_editable_set_text(self->search, "");
}

static void search_for_thing(MsOverview *self, const char *name)
{
    g_autofree char *text = g_strjoin(" ", _("uses"), name, NULL);
    gtk_editable_set_text(self->search, text);
    search(self);
}

static void focus_list(MsOverview *self)
{
    gtk_widget_grab_focus(shown_list(self));
}

static void open_level(MsOverview *self, MsPackLevel *level)
{
    g_autoptr(GError) error = NULL;
    if (ms_pack_show(self->pack, level, &error))
        g_signal_emit(self, level_opened_signal, 0);
    ms_report_error(GTK_WIDGET(self), _("Could Not Open the Level"), error);
}

static void open_position(MsOverview *self, guint position)
{
    g_autoptr(MsPackLevel) level = g_list_model_get_item(G_LIST_MODEL(self->levels), position);
    open_level(self, level);
}

MS_ACTION(open_selected)
{
    g_autoptr(GPtrArray) selected = list_selected(data);
    open_level(data, selected->pdata[0]);
}

MS_ACTION(search_for_example)
{
    gtk_editable_set_text(MS_OVERVIEW(data)->search, g_variant_get_string(parameter, NULL));
    ms_overview_focus_search(data);
    gtk_editable_set_position(MS_OVERVIEW(data)->search, -1);
}

MS_ACTION(select_none)
{
    gtk_selection_model_unselect_all(MS_OVERVIEW(data)->selection);
}

MS_ACTION(set_value)
{
    if (gtk_widget_get_sensitive(MS_OVERVIEW(data)->set_button))
        gtk_menu_button_popup(GTK_MENU_BUTTON(MS_OVERVIEW(data)->set_button));
}

MS_ACTION(show_actions)
{
    gtk_menu_button_popup(GTK_MENU_BUTTON(MS_OVERVIEW(data)->actions_button));
}

static void open_context_menu(MsOverview *self, int presses G_GNUC_UNUSED, double x, double y)
{
    double list_x = 0, list_y = 0;
    gtk_widget_translate_coordinates(GTK_WIDGET(self->views), shown_list(self), x, y, &list_x,
                                     &list_y);
    MsLevelItem *item =
        shows(self, "things") ? NULL : ms_level_item_at(shown_list(self), list_x, list_y);
    if (!item)
        return;
    g_autoptr(GPtrArray) selected = ms_selected_levels(self->selection);
    if (!g_ptr_array_find(selected, ms_level_item_get_level(item), NULL))
        select_level(self, ms_level_item_get_level(item));
    gtk_popover_set_pointing_to(self->context_menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(self->context_menu);
}

static void follow(MsOverview *self, gpointer source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void connect_views(MsOverview *self, MsPackHistory *history)
{
    ms_level_table_set_sources(self->table, history, self->levels, self->selection);
    g_autoptr(GtkListItemFactory) cards =
        ms_level_item_factory_new(self->pack, &ms_large_level_card);
    g_object_set(self->sheet, "factory", cards, "model", self->selection, NULL);
    GtkWidget *lists[] = {ms_level_table_get_list(self->table), self->sheet};
    for (int i = 0; i < MS_LENGTH(lists); i++) {
        ms_reordering_attach(lists[i], self->selection, history);
        follow(self, lists[i], "activate", G_CALLBACK(open_position));
    }
    ms_things_chart_set_pack(self->things, self->pack);
    ms_value_setter_set_sources(self->setter, history, self->selection);
    ms_curve_panel_set_sources(self->curve_panel, history, self->selection);
    follow(self, ms_curve_panel_get_curve(self->curve_panel), "level-chosen",
           G_CALLBACK(select_level));
}

GtkWidget *ms_overview_new(MsPackHistory *history)
{
    MsOverview *self = g_object_new(MS_TYPE_OVERVIEW, NULL);
    self->pack = g_object_ref(ms_pack_history_get_pack(history));
    self->levels = ms_level_list_new(self->pack);
    self->selection =
        GTK_SELECTION_MODEL(gtk_multi_selection_new(g_object_ref(G_LIST_MODEL(self->levels))));
    connect_views(self, history);
    ms_pack_actions_add(G_ACTION_MAP(self->pack_actions), GTK_WIDGET(self), history, list_selected);

    follow(self, self->selection, "selection-changed", G_CALLBACK(follow_selection));
    follow(self, self->selection, "items-changed", G_CALLBACK(follow_selection));
    follow(self, self->views, "notify::visible-child", G_CALLBACK(show_tally));
    follow(self, self->pack, "listed", G_CALLBACK(follow_listing));
    follow(self, history, "ended", G_CALLBACK(expect_arrivals));
    follow(self, ms_pack_get_workspace(self->pack), "notify::folder", G_CALLBACK(stop_search));
    ms_pack_follow(self->pack, G_CALLBACK(show_tally), self);
    follow_listing(self);
    follow_selection(self);
    return GTK_WIDGET(self);
}

void ms_overview_enter(MsOverview *self)
{
    scroll_soon(self, ms_pack_get_current(self->pack));
    focus_list(self);
}

void ms_overview_focus_search(MsOverview *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(self->search, 0, -1);
}

MsLevelList *ms_overview_get_levels(MsOverview *self)
{
    return self->levels;
}

static void ms_overview_dispose(GObject *object)
{
    MsOverview *self = MS_OVERVIEW(object);
    if (self->pack) {
        ms_pack_actions_stop(G_ACTION_MAP(self->pack_actions));
        g_signal_handlers_disconnect_by_data(self->pack, self);
        g_signal_handlers_disconnect_by_data(self->selection, self);
        g_signal_handlers_disconnect_by_data(self->views, self);
    }
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_OVERVIEW);
    g_clear_object(&self->pack);
    g_clear_object(&self->levels);
    g_clear_object(&self->selection);
    g_clear_object(&self->pack_actions);
    g_clear_object(&self->own_actions);
    g_clear_pointer(&self->arriving, g_hash_table_unref);
    G_OBJECT_CLASS(ms_overview_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *widget)
{
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/overview/overview.ui");
    gtk_widget_class_bind_template_child(widget, MsOverview, search);
    gtk_widget_class_bind_template_child(widget, MsOverview, curve_panel);
    gtk_widget_class_bind_template_child(widget, MsOverview, order_bar);
    gtk_widget_class_bind_template_child(widget, MsOverview, order_fault);
    gtk_widget_class_bind_template_child(widget, MsOverview, sheet);
    gtk_widget_class_bind_template_child(widget, MsOverview, set_button);
    gtk_widget_class_bind_template_child(widget, MsOverview, actions_button);
    gtk_widget_class_bind_template_child(widget, MsOverview, tune_button);
    gtk_widget_class_bind_template_child(widget, MsOverview, emptiness);
    gtk_widget_class_bind_template_child(widget, MsOverview, tally);
    gtk_widget_class_bind_template_child(widget, MsOverview, views);
    gtk_widget_class_bind_template_child(widget, MsOverview, table);
    gtk_widget_class_bind_template_child(widget, MsOverview, things);
    gtk_widget_class_bind_template_child(widget, MsOverview, setter);
    gtk_widget_class_bind_template_child(widget, MsOverview, context_menu);
    gtk_widget_class_bind_template_callback(widget, search);
    gtk_widget_class_bind_template_callback(widget, stop_search);
    gtk_widget_class_bind_template_callback(widget, search_for_thing);
    gtk_widget_class_bind_template_callback(widget, focus_list);
    gtk_widget_class_bind_template_callback(widget, open_context_menu);
}

static void ms_overview_class_init(MsOverviewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_overview_dispose;
    level_opened_signal = g_signal_new("level-opened", MS_TYPE_OVERVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(MS_TYPE_CURVE_PANEL);
    g_type_ensure(MS_TYPE_LEVEL_TABLE);
    g_type_ensure(MS_TYPE_THINGS_CHART);
    g_type_ensure(MS_TYPE_VALUE_SETTER);
    bind_template(GTK_WIDGET_CLASS(class));
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "overview");
}

static void ms_overview_init(MsOverview *self)
{
    static const GActionEntry entries[] = {
        {.name = "open", .activate = open_selected},
        {.name = "search", .activate = search_for_example, .parameter_type = "s"},
        {.name = "set", .activate = set_value},
        {.name = "show-actions", .activate = show_actions},
        {.name = "select-none", .activate = select_none},
    };
    /* The actions are added before the template is built, or else its menus would not find them. */
    self->pack_actions = g_simple_action_group_new();
    self->own_actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->own_actions), entries, MS_LENGTH(entries),
                                    self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "pack", G_ACTION_GROUP(self->pack_actions));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "overview", G_ACTION_GROUP(self->own_actions));
    self->arriving = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}
