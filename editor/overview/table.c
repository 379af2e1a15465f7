/* The pack as a table. */
#include "editor/overview/table.h"

#include "editor/overview/table_row.h"
#include "editor/widgets.h"

enum {
    NARROWEST_ENTRY = 150,
    ENTRY_INSET = 6
};

struct _MsLevelTable {
    AdwBin parent;
    GtkScrolledWindow *header_scroller, *scroller;
    GtkBox *header;
    GtkWidget *list, *entry;

    MsPackHistory *history;
    MsLevelList *levels;
    GArray *columns;
    GPtrArray *edited; /* the one level whose cell the entry lies over, or else empty */
    MsLevelColumn edited_column;
    char *unedited; /* what the entry began with */
};

G_DEFINE_FINAL_TYPE(MsLevelTable, ms_level_table, ADW_TYPE_BIN)

static MsLevelColumn column_of(GtkWidget *heading)
{
    return *(const MsLevelColumn *)g_object_get_data(G_OBJECT(heading), "column");
}

static void show_sorting(MsLevelTable *self)
{
    MsLevelSorting sorting = ms_level_list_get_sorting(self->levels);
    for (GtkWidget *heading = gtk_widget_get_first_child(GTK_WIDGET(self->header)); heading;
         heading = gtk_widget_get_next_sibling(heading)) {
        GtkWidget *arrow = g_object_get_data(G_OBJECT(heading), "arrow");
        gtk_widget_set_visible(arrow, ms_level_columns_equal(column_of(heading), sorting.column));
        gtk_image_set_from_icon_name(GTK_IMAGE(arrow),
                                     sorting.descending ? "pan-down-symbolic" : "pan-up-symbolic");
    }
}

static void sort_by(MsLevelTable *self, GtkWidget *heading)
{
    MsLevelSorting was = ms_level_list_get_sorting(self->levels);
    MsLevelColumn column = column_of(heading);
    ms_level_list_sort(
        self->levels,
        (MsLevelSorting){column, ms_level_columns_equal(column, was.column) && !was.descending});
    show_sorting(self);
    if (g_list_model_get_n_items(G_LIST_MODEL(self->levels)) > 0)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", 0);
}

static GtkWidget *new_heading(MsLevelTable *self, MsLevelColumn column)
{
    GtkWidget *arrow =
        g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(content),
                   g_object_new(GTK_TYPE_LABEL, "label", ms_level_column_title(column), "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE,
                                "xalign", 0.0, NULL));
    gtk_box_append(GTK_BOX(content), arrow);
    GtkWidget *heading =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "focus-on-click", FALSE,
                     "width-request", ms_table_column_width(column), "hexpand",
                     ms_table_column_stretches(column), NULL);
    ms_set_accessible_name(heading, ms_level_column_title(column));
    g_object_set_data(G_OBJECT(heading), "arrow", arrow);
    g_object_set_data_full(G_OBJECT(heading), "column", g_memdup2(&column, sizeof column), g_free);
    g_signal_connect_swapped(heading, "clicked", G_CALLBACK(sort_by), self);
    return heading;
}

static bool has_columns(MsLevelTable *self, const GArray *columns)
{
    bool same = self->columns && self->columns->len == columns->len;
    for (guint i = 0; same && i < columns->len; i++)
        same = ms_level_columns_equal(g_array_index(columns, MsLevelColumn, i),
                                      g_array_index(self->columns, MsLevelColumn, i));
    return same;
}

/* The results go before the settings, since a narrow window cuts off the last columns. */
static GArray *list_columns(MsPack *pack)
{
    static const MsLevelColumn results[] = {
        {.id = MS_LEVEL_VERDICT}, {.id = MS_LEVEL_WIN_RATE}, {.id = MS_LEVEL_TARGET}};
    GArray *columns = ms_level_columns_of(pack);
    g_array_remove_range(columns, MS_LEVEL_VERDICT, G_N_ELEMENTS(results));
    return g_array_insert_vals(columns, MS_LEVEL_SIZE, results, G_N_ELEMENTS(results));
}

/* The kit's fields come in with its levels. */
static void follow_columns(MsLevelTable *self)
{
    MsPack *pack = ms_pack_history_get_pack(self->history);
    g_autoptr(GArray) columns = list_columns(pack);
    if (has_columns(self, columns))
        return;
    ms_box_clear(self->header);
    for (guint i = 0; i < columns->len; i++)
        gtk_box_append(self->header, new_heading(self, g_array_index(columns, MsLevelColumn, i)));
    show_sorting(self);

    MsLevelItemKind kind = ms_table_row_kind(columns);
    g_autoptr(GtkListItemFactory) factory = ms_level_item_factory_new(pack, &kind);
    gtk_list_view_set_factory(GTK_LIST_VIEW(self->list), factory);
    g_clear_pointer(&self->columns, g_array_unref);
    self->columns = g_steal_pointer(&columns);
}

static void end_editing(MsLevelTable *self)
{
    if (self->edited->len == 0)
        return;
    g_ptr_array_set_size(self->edited, 0);
    ms_level_list_hold_still(self->levels, false);
    if (gtk_widget_get_state_flags(self->entry) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus(self->list);
    gtk_widget_set_visible(self->entry, FALSE);
}

/* As a heading in the order file does, a name typed into one cell holds for the levels below it. */
static void extend_to_end_of_episode(MsLevelTable *self)
{
    MsPack *pack = ms_pack_history_get_pack(self->history);
    const MsPackLevel *first = self->edited->pdata[0];
    for (guint i = first->place + 1; i < ms_pack_count_own(pack); i++) {
        MsPackLevel *level = ms_pack_get_levels(pack)->pdata[i];
        if (g_strcmp0(level->episode, first->episode) != 0)
            return;
        g_ptr_array_add(self->edited, g_object_ref(level));
    }
}

/* What cannot be taken stays in the entry, to be mended. */
static void accept_typed(MsLevelTable *self)
{
    if (self->edited->len == 0)
        return;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    bool differs = !g_str_equal(text, self->unedited);
    g_autofree char *complaint =
        differs ? ms_level_column_complain(self->edited_column, self->edited, text) : NULL;
    if (complaint) {
        gtk_widget_add_css_class(self->entry, "error");
        gtk_widget_activate_action(self->list, "win.notify", "s", complaint);
        return;
    }
    if (self->edited_column.id == MS_LEVEL_EPISODE)
        extend_to_end_of_episode(self);
    if (differs)
        ms_level_column_set(self->edited_column, self->history, self->edited, text);
    end_editing(self);
}

static void accept_or_drop(MsLevelTable *self)
{
    accept_typed(self);
    end_editing(self);
}

static gboolean on_entry_key(MsLevelTable *self, guint key)
{
    if (key == GDK_KEY_Escape)
        end_editing(self);
    return key == GDK_KEY_Escape;
}

static void begin_editing(MsLevelTable *self, MsPackLevel *level, MsLevelColumn column,
                          GdkRectangle area)
{
    g_ptr_array_add(self->edited, g_object_ref(level));
    self->edited_column = column;
    ms_level_list_hold_still(self->levels, true);
    g_free(self->unedited);
    const char *text = self->unedited = ms_level_column_format(column, level);
    int width = MAX(area.width, NARROWEST_ENTRY);
    int left = MIN(area.x, gtk_widget_get_width(self->list) - width);
    g_object_set(self->entry, "text", text, "tooltip-text", ms_level_column_help(column),
                 "margin-start", MAX(left, 0), "margin-top", MAX(area.y + ENTRY_INSET, 0),
                 "width-request", width, "visible", TRUE, NULL);
    ms_set_accessible_name(self->entry, ms_level_column_title(column));
    gtk_widget_remove_css_class(self->entry, "error");
    gtk_widget_grab_focus(self->entry);
}

/* A double click on any other cell, or on the picture, is the list's: it opens the level. */
static void on_pressed(MsLevelTable *self, int presses, double x, double y, GtkGesture *gesture)
{
    accept_or_drop(self);
    MsLevelItem *row = presses == 2 ? ms_level_item_at(self->list, x, y) : NULL;
    graphene_rect_t bounds;
    if (!row || !gtk_widget_compute_bounds(GTK_WIDGET(row), self->list, &bounds))
        return;
    guint index = ms_table_column_at(self->columns, x - bounds.origin.x, (int)bounds.size.width);
    MsLevelColumn column = g_array_index(self->columns, MsLevelColumn, index);
    GdkRectangle area = ms_table_cell_area(self->columns, index, (int)bounds.size.width);
    area.x += (int)bounds.origin.x;
    area.y += (int)bounds.origin.y;
    if (column.id == MS_LEVEL_NAME) {
        area.x += area.height + ENTRY_INSET;
        area.width -= area.height + ENTRY_INSET;
    }
    if (!ms_level_column_help(column) || x < area.x)
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    begin_editing(self, ms_level_item_get_level(row), column, area);
}

void ms_level_table_set_sources(MsLevelTable *self, MsPackHistory *history, MsLevelList *levels,
                                GtkSelectionModel *selection)
{
    self->history = g_object_ref(history);
    self->levels = g_object_ref(levels);
    MsPack *pack = ms_pack_history_get_pack(history);
    g_signal_connect_object(pack, "listed", G_CALLBACK(follow_columns), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pack, "edited", G_CALLBACK(follow_columns), self, G_CONNECT_SWAPPED);
    follow_columns(self);
    gtk_list_view_set_model(GTK_LIST_VIEW(self->list), selection);
}

GtkWidget *ms_level_table_get_list(MsLevelTable *self)
{
    return self->list;
}

static void ms_level_table_dispose(GObject *object)
{
    MsLevelTable *self = MS_LEVEL_TABLE(object);
    g_ptr_array_set_size(self->edited, 0);
    if (self->history)
        g_signal_handlers_disconnect_by_data(ms_pack_history_get_pack(self->history), self);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_LEVEL_TABLE);
    g_clear_object(&self->history);
    g_clear_object(&self->levels);
    G_OBJECT_CLASS(ms_level_table_parent_class)->dispose(object);
}

static void ms_level_table_finalize(GObject *object)
{
    MsLevelTable *self = MS_LEVEL_TABLE(object);
    g_clear_pointer(&self->columns, g_array_unref);
    g_ptr_array_unref(self->edited);
    g_free(self->unedited);
    G_OBJECT_CLASS(ms_level_table_parent_class)->finalize(object);
}

static void ms_level_table_class_init(MsLevelTableClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_level_table_dispose;
    G_OBJECT_CLASS(class)->finalize = ms_level_table_finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/matchsmith/Editor/overview/table.ui");
    gtk_widget_class_bind_template_child(widget, MsLevelTable, header_scroller);
    gtk_widget_class_bind_template_child(widget, MsLevelTable, scroller);
    gtk_widget_class_bind_template_child(widget, MsLevelTable, header);
    gtk_widget_class_bind_template_child(widget, MsLevelTable, list);
    gtk_widget_class_bind_template_child(widget, MsLevelTable, entry);
    gtk_widget_class_bind_template_callback(widget, on_pressed);
    gtk_widget_class_bind_template_callback(widget, on_entry_key);
    gtk_widget_class_bind_template_callback(widget, accept_typed);
    gtk_widget_class_bind_template_callback(widget, accept_or_drop);
    gtk_widget_class_set_css_name(widget, "leveltable");
}

static void ms_level_table_init(MsLevelTable *self)
{
    self->edited = g_ptr_array_new_with_free_func(g_object_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkAdjustment *across = gtk_scrolled_window_get_hadjustment(self->scroller);
    g_object_bind_property(across, "value",
                           gtk_scrolled_window_get_hadjustment(self->header_scroller), "value",
                           G_BINDING_BIDIRECTIONAL);
    /* The entry would stay behind, over another cell. A list also scrolls by itself as results
     * come, so what is half typed is not taken. */
    GtkAdjustment *ways[] = {across, gtk_scrolled_window_get_vadjustment(self->scroller)};
    for (int i = 0; i < MS_LENGTH(ways); i++)
        g_signal_connect_object(ways[i], "value-changed", G_CALLBACK(end_editing), self,
                                G_CONNECT_SWAPPED);
}
