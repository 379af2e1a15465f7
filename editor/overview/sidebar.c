/* The levels of the workspace's folder, and their difficulty curve. */
#include "editor/overview/sidebar.h"

#include "core/text.h"
#include "editor/overview/curve.h"
#include "editor/overview/level_card.h"
#include "editor/overview/pack_actions.h"
#include "editor/overview/reordering.h"
#include "editor/pack/list_model.h"
#include "editor/pack/query.h"
#include "editor/widgets.h"

enum {
    MOST_EXPLAINED = 5
};

struct _MsSidebar {
    AdwBin parent;
    GtkLabel *title, *tally, *emptiness, *problem_count;
    GtkEditable *search;
    GtkWidget *list, *overview, *problems;
    GtkSingleSelection *selection;
    GtkFilterListModel *matches;
    GtkCustomFilter *filter;
    GtkPopover *context_menu;
    MsCurve *curve;

    MsPack *pack;
    GSimpleActionGroup *actions;
    gboolean selecting; /* the selection is following the workspace, not the user */
    guint scrolling;
};

G_DEFINE_FINAL_TYPE(MsSidebar, ms_sidebar, ADW_TYPE_BIN)

static gboolean is_searching(MsSidebar *self)
{
    return *gtk_editable_get_text(self->search) != '\0';
}

static void scroll_to_selection(MsSidebar *self)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    if (position != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
}

static void scroll_when_idle(gpointer data)
{
    MsSidebar *self = data;
    self->scrolling = 0;
    scroll_to_selection(self);
}

/* A list cannot scroll before it has a height, nor while it is being given one. */
static void on_list_resized(MsSidebar *self)
{
    if (!self->scrolling)
        self->scrolling = g_idle_add_once(scroll_when_idle, self);
}

static void select_current(MsSidebar *self)
{
    MsPackLevel *current = ms_pack_get_current(self->pack);
    if (current == gtk_single_selection_get_selected_item(self->selection))
        return;
    guint position = ms_list_find(G_LIST_MODEL(self->selection), current);
    self->selecting = TRUE;
    gtk_single_selection_set_selected(self->selection, position);
    self->selecting = FALSE;
    scroll_to_selection(self);
}

static void show_title(MsSidebar *self)
{
    const char *folder = ms_workspace_get_folder(ms_pack_get_workspace(self->pack));
    g_autofree char *name = folder ? g_filename_display_basename(folder) : NULL;
    gtk_label_set_text(self->title, name ? name : _("Open Levels"));
}

static void show_tally(MsSidebar *self)
{
    int count = (int)ms_pack_count_own(self->pack), checked = 0, failing = 0;
    for (int i = 0; i < count; i++) {
        const MsPackLevel *level = ms_pack_get_levels(self->pack)->pdata[i];
        checked += level->judgement.standing != MS_STANDING_PENDING;
        failing += ms_standing_is_error(level->judgement.standing);
    }
    if (checked < count)
        ms_label_print(self->tally, _("%d of %d checked"), checked, count);
    else if (failing > 0)
        ms_label_print(self->tally, _("%d of %d with errors"), failing, count);
    else
        ms_label_print(self->tally, PLURAL("%d level", "%d levels", count), count);
    gtk_widget_set_visible(self->overview, count > 0);
}

static void show_problems(MsSidebar *self)
{
    const GPtrArray *problems = ms_pack_get_problems(self->pack);
    int count = problems ? (int)problems->len : 0;
    ms_label_print(self->problem_count,
                   PLURAL("%d path cannot be read", "%d paths cannot be read", count), count);
    gtk_widget_set_visible(self->problems, count > 0);
}

static void explain_problems(MsSidebar *self)
{
    const GPtrArray *problems = ms_pack_get_problems(self->pack);
    g_autoptr(GString) causes = g_string_new(NULL);
    for (guint i = 0; problems && i < MIN(problems->len, MOST_EXPLAINED); i++) {
        const GError *problem = problems->pdata[i];
        g_string_append_printf(causes, "%s%s", i > 0 ? "\n\n" : "", problem->message);
    }
    if (problems && problems->len > MOST_EXPLAINED)
        g_string_append(causes, "\n\n…");
    ms_show_error(GTK_WIDGET(self), _("Levels May Be Missing"), causes->str);
}

static void show_matches(MsSidebar *self)
{
    gboolean empty = g_list_model_get_n_items(G_LIST_MODEL(self->matches)) == 0;
    gtk_widget_set_visible(GTK_WIDGET(self->emptiness), empty);
    if (empty)
        gtk_label_set_text(self->emptiness,
                           is_searching(self) ? _("No level matches") : _("No levels yet"));
    select_current(self);
}

static gboolean matches(gpointer level, gpointer query)
{
    return ms_query_matches(query, level);
}

static void search(MsSidebar *self)
{
    if (!self->pack)
        return;
    if (is_searching(self))
        gtk_custom_filter_set_filter_func(self->filter, matches,
                                          ms_query_parse(gtk_editable_get_text(self->search)),
                                          (GDestroyNotify)ms_query_free);
    else
        gtk_custom_filter_set_filter_func(self->filter, NULL, NULL, NULL);
    show_matches(self);
}

static void stop_search(MsSidebar *self)
{
    gtk_editable_set_text(self->search, "");
}

static void refresh(MsSidebar *self)
{
    /* What is searched for comes in with the files and their results, and changes with edits. */
    if (is_searching(self))
        gtk_filter_changed(GTK_FILTER(self->filter), GTK_FILTER_CHANGE_DIFFERENT);
    show_matches(self);
    show_problems(self);
    show_tally(self);
}

static void show_level(MsSidebar *self, MsPackLevel *level)
{
    g_autoptr(GError) error = NULL;
    if (!ms_pack_show(self->pack, level, &error))
        select_current(self);
    ms_report_error(GTK_WIDGET(self), _("Could Not Open the Level"), error);
}

static void follow_selection(MsSidebar *self)
{
    MsPackLevel *level = gtk_single_selection_get_selected_item(self->selection);
    if (level && !self->selecting)
        show_level(self, level);
}

static void show_first_match(MsSidebar *self)
{
    g_autoptr(MsPackLevel) level = g_list_model_get_item(G_LIST_MODEL(self->matches), 0);
    if (level)
        show_level(self, level);
}

/* A file that cannot be opened is passed over, or there would be no way beyond it. */
void ms_sidebar_step(MsSidebar *self, int direction)
{
    guint position = gtk_single_selection_get_selected(self->selection);
    position = position == GTK_INVALID_LIST_POSITION ? 0 : position + (guint)direction;
    for (;; position += (guint)direction) {
        g_autoptr(MsPackLevel) level = g_list_model_get_item(G_LIST_MODEL(self->matches), position);
        if (!level || ms_pack_show(self->pack, level, NULL))
            return;
    }
}

void ms_sidebar_focus_search(MsSidebar *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(self->search, 0, -1);
}

static void open_context_menu(MsSidebar *self, int presses G_GNUC_UNUSED, double x, double y)
{
    MsLevelItem *row = ms_level_item_at(self->list, x, y);
    if (!row)
        return;
    g_autoptr(MsPackLevel) level = g_object_ref(ms_level_item_get_level(row));
    show_level(self, level);
    if (level != ms_pack_get_current(self->pack))
        return;
    gtk_popover_set_pointing_to(self->context_menu, &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(self->context_menu);
}

static GPtrArray *list_current(GtkWidget *widget)
{
    GPtrArray *levels = g_ptr_array_new_with_free_func(g_object_unref);
    MsPackLevel *current = ms_pack_get_current(MS_SIDEBAR(widget)->pack);
    if (current)
        g_ptr_array_add(levels, g_object_ref(current));
    return levels;
}

void ms_sidebar_set_history(MsSidebar *self, MsPackHistory *history)
{
    g_return_if_fail(self->pack == NULL);
    self->pack = g_object_ref(ms_pack_history_get_pack(history));
    g_autoptr(GtkListItemFactory) factory =
        ms_level_item_factory_new(self->pack, &ms_small_level_card);
    gtk_list_view_set_factory(GTK_LIST_VIEW(self->list), factory);
    gtk_filter_list_model_set_model(self->matches, G_LIST_MODEL(self->pack));
    ms_curve_set_pack(self->curve, self->pack);
    ms_pack_actions_add(G_ACTION_MAP(self->actions), GTK_WIDGET(self), history, list_current);
    ms_reordering_attach(self->list, GTK_SELECTION_MODEL(self->selection), history);

    MsWorkspace *workspace = ms_pack_get_workspace(self->pack);
    ms_pack_follow(self->pack, G_CALLBACK(refresh), self);
    g_signal_connect_object(workspace, "notify::folder", G_CALLBACK(show_title), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "notify::folder", G_CALLBACK(stop_search), self,
                            G_CONNECT_SWAPPED);
    show_title(self);
    refresh(self);
}

static void ms_sidebar_dispose(GObject *object)
{
    MsSidebar *self = MS_SIDEBAR(object);
    self->selecting = TRUE;
    g_clear_handle_id(&self->scrolling, g_source_remove);
    if (self->pack)
        ms_pack_actions_stop(G_ACTION_MAP(self->actions));
    g_clear_object(&self->pack);
    g_clear_object(&self->actions);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_SIDEBAR);
    G_OBJECT_CLASS(ms_sidebar_parent_class)->dispose(object);
}

static void ms_sidebar_class_init(MsSidebarClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_sidebar_dispose;
    g_type_ensure(MS_TYPE_CURVE);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/overview/sidebar.ui");
    gtk_widget_class_bind_template_child(widget, MsSidebar, title);
    gtk_widget_class_bind_template_child(widget, MsSidebar, tally);
    gtk_widget_class_bind_template_child(widget, MsSidebar, emptiness);
    gtk_widget_class_bind_template_child(widget, MsSidebar, problems);
    gtk_widget_class_bind_template_child(widget, MsSidebar, problem_count);
    gtk_widget_class_bind_template_child(widget, MsSidebar, search);
    gtk_widget_class_bind_template_child(widget, MsSidebar, list);
    gtk_widget_class_bind_template_child(widget, MsSidebar, overview);
    gtk_widget_class_bind_template_child(widget, MsSidebar, selection);
    gtk_widget_class_bind_template_child(widget, MsSidebar, matches);
    gtk_widget_class_bind_template_child(widget, MsSidebar, filter);
    gtk_widget_class_bind_template_child(widget, MsSidebar, context_menu);
    gtk_widget_class_bind_template_child(widget, MsSidebar, curve);
    gtk_widget_class_bind_template_callback(widget, search);
    gtk_widget_class_bind_template_callback(widget, stop_search);
    gtk_widget_class_bind_template_callback(widget, show_first_match);
    gtk_widget_class_bind_template_callback(widget, show_level);
    gtk_widget_class_bind_template_callback(widget, follow_selection);
    gtk_widget_class_bind_template_callback(widget, open_context_menu);
    gtk_widget_class_bind_template_callback(widget, explain_problems);
    gtk_widget_class_set_css_name(widget, "packsidebar");
}

static void ms_sidebar_init(MsSidebar *self)
{
    /* The actions are added before the template is built, or else its menus would not find them. */
    self->actions = g_simple_action_group_new();
    gtk_widget_insert_action_group(GTK_WIDGET(self), "pack", G_ACTION_GROUP(self->actions));
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list)),
                            "notify::page-size", G_CALLBACK(on_list_resized), self,
                            G_CONNECT_SWAPPED);
}
