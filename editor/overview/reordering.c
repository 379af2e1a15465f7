/* Lets levels be dragged to another place in the order of play. */
#include "editor/overview/reordering.h"

#include "core/text.h"
#include "editor/overview/level_item.h"
#include "editor/overview/selection.h"
#include "editor/pack/pack_files.h"

enum {
    LEAST_DRAG = 12, /* pixels, so that a hasty click moves nothing */
    SCROLL_EDGE = 28,
    SCROLL_MILLISECONDS = 30
};

typedef struct {
    GtkWidget *list;
    GtkSelectionModel *levels;
    MsPackHistory *history;

    GPtrArray *held; /* the levels under the pressed button, or NULL */
    double x, y;
    guint scrolling;       /* from when the press has become a drag */
    GtkWidget *marked_row; /* weak */
    MsPackLevel *anchor;
    bool after;
} Reordering;

static bool is_in_order_of_play(GListModel *levels)
{
    int previous = -1;
    for (guint i = 0; i < g_list_model_get_n_items(levels); i++) {
        g_autoptr(MsPackLevel) level = g_list_model_get_item(levels, i);
        if (level->place >= 0 && level->place < previous)
            return false;
        previous = level->place;
    }
    return true;
}

static void clear_mark(Reordering *self)
{
    if (self->marked_row)
        gtk_widget_remove_css_class(self->marked_row, self->after ? "drop-after" : "drop-before");
    g_clear_weak_pointer(&self->marked_row);
    g_clear_object(&self->anchor);
}

/* A pointer above or below the list still means its first or last row. One beside it means none. */
static void mark_place(Reordering *self)
{
    clear_mark(self);
    double y = CLAMP(self->y, 1, gtk_widget_get_height(self->list) - 1);
    MsLevelItem *item = ms_level_item_at(self->list, self->x, y);
    for (double above = y; !item && above > 0; above -= LEAST_DRAG)
        item = ms_level_item_at(self->list, self->x, above);
    graphene_rect_t bounds;
    if (!item || !gtk_widget_compute_bounds(GTK_WIDGET(item), self->list, &bounds))
        return;
    graphene_point_t middle;
    graphene_rect_get_center(&bounds, &middle);
    self->after = GTK_IS_GRID_VIEW(self->list) ? self->x > middle.x : y > middle.y;
    self->anchor = g_object_ref(ms_level_item_get_level(item));
    g_set_weak_pointer(&self->marked_row, gtk_widget_get_parent(GTK_WIDGET(item)));
    gtk_widget_add_css_class(self->marked_row, self->after ? "drop-after" : "drop-before");
}

/* The further the pointer is beyond an edge, the faster. */
static gboolean scroll_at_edges(gpointer data)
{
    Reordering *self = data;
    double beyond =
        self->y - CLAMP(self->y, SCROLL_EDGE, gtk_widget_get_height(self->list) - SCROLL_EDGE);
    GtkAdjustment *position = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
    mark_place(self);
    gtk_adjustment_set_value(position, gtk_adjustment_get_value(position) + beyond);
    return G_SOURCE_CONTINUE;
}

static void let_go(Reordering *self)
{
    clear_mark(self);
    g_clear_handle_id(&self->scrolling, g_source_remove);
    g_clear_pointer(&self->held, g_ptr_array_unref);
}

static void press(Reordering *self, double x, double y)
{
    let_go(self);
    MsLevelItem *item = ms_level_item_at(self->list, x, y);
    MsPackLevel *level = item ? ms_level_item_get_level(item) : NULL;
    if (!level || level->place < 0)
        return;
    self->held = ms_selected_levels(self->levels);
    if (g_ptr_array_find(self->held, level, NULL))
        return;
    g_ptr_array_set_size(self->held, 0);
    g_ptr_array_add(self->held, g_object_ref(level));
}

static void begin_drag(Reordering *self, GtkGesture *gesture)
{
    if (!is_in_order_of_play(G_LIST_MODEL(self->levels))) {
        gtk_widget_activate_action(self->list, "win.notify", "s",
                                   _("To move levels, sort them by their number first"));
        let_go(self);
        return;
    }
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_set_cursor_from_name(self->list, "grabbing");
    self->scrolling = g_timeout_add(SCROLL_MILLISECONDS, scroll_at_edges, self);
}

static void drag(Reordering *self, double right, double down, GtkGestureDrag *gesture)
{
    gtk_gesture_drag_get_start_point(gesture, &self->x, &self->y);
    self->x += right;
    self->y += down;
    if (self->held && !self->scrolling && MAX(ABS(right), ABS(down)) >= LEAST_DRAG)
        begin_drag(self, GTK_GESTURE(gesture));
    if (self->scrolling)
        mark_place(self);
}

static void release(Reordering *self)
{
    MsPack *pack = ms_pack_history_get_pack(self->history);
    MsPackEdit *edit =
        self->anchor ? ms_pack_plan_move(pack, self->held, self->anchor, self->after) : NULL;
    if (edit)
        ms_pack_history_perform(self->history, edit);
    gtk_widget_set_cursor(self->list, NULL);
    let_go(self);
}

static void reordering_free(gpointer data)
{
    Reordering *self = data;
    let_go(self);
    g_object_unref(self->history);
    g_free(self);
}

void ms_reordering_attach(GtkWidget *list, GtkSelectionModel *levels, MsPackHistory *history)
{
    Reordering *self = g_new(Reordering, 1);
    *self = (Reordering){.list = list, .levels = levels, .history = g_object_ref(history)};
    GtkGesture *gesture = gtk_gesture_drag_new();
    g_object_set_data_full(G_OBJECT(gesture), "reordering", self, reordering_free);
    g_signal_connect_swapped(gesture, "drag-begin", G_CALLBACK(press), self);
    g_signal_connect_swapped(gesture, "drag-update", G_CALLBACK(drag), self);
    g_signal_connect_swapped(gesture, "cancel", G_CALLBACK(let_go), self);
    g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(release), self);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(gesture), GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(gesture));
}
