/* The pack's difficulty curve as a control. */
#include "editor/overview/curve_editor.h"

#include <math.h>

#include "editor/overview/curve_marks.h"
#include "editor/overview/curve_plot.h"
#include "editor/overview/selection.h"
#include "editor/pack/pack_files.h"
#include "tuning/target.h"

enum {
    NOWHERE = -1,
    LEAST_DRAG = 14, /* pixels, so that a hasty click sets no target */
    FEWEST_SHOWN = 10,
    HEADING_ROOM = 12
};

struct _MsCurveEditor {
    GtkDrawingArea parent;
    MsPackHistory *history;
    MsPack *pack;
    GtkSelectionModel *selection;
    GtkAdjustment *view;

    /* Both map an MsPackLevel to a whole percentage. Drafts that were applied stay on show until
     * their files are read again, or the old targets would flash. */
    GHashTable *drafts, *applied;
    GHashTable *listed; /* the MsPackLevel pointers that the table has */
    double pointer;     /* its x, or NOWHERE */
    bool is_drawing;
    double pen_x, pen_y;
};

G_DEFINE_FINAL_TYPE(MsCurveEditor, ms_curve_editor, GTK_TYPE_DRAWING_AREA)

static guint level_chosen_signal;

static int count_shown(MsCurveEditor *self)
{
    return MIN((int)gtk_adjustment_get_page_size(self->view), (int)ms_pack_count_own(self->pack));
}

static int first_shown(MsCurveEditor *self)
{
    return MIN((int)round(gtk_adjustment_get_value(self->view)),
               (int)ms_pack_count_own(self->pack) - count_shown(self));
}

static MsPackLevel *const *shown_levels(MsCurveEditor *self)
{
    return (MsPackLevel *const *)ms_pack_get_levels(self->pack)->pdata + first_shown(self);
}

static MsPlot plot_of(MsCurveEditor *self, cairo_t *cairo)
{
    MsPlot plot = ms_plot(GTK_WIDGET(self), cairo, count_shown(self));
    plot.top += HEADING_ROOM;
    return plot;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
    MsCurveEditor *self = MS_CURVE_EDITOR(area);
    MsPlot plot = plot_of(self, cairo);
    ms_plot_grid(&plot);
    if (count_shown(self) == 0)
        return;
    MsPackLevel *const *levels = shown_levels(self);
    g_autoptr(GPtrArray) selected = ms_selected_levels(self->selection);
    ms_curve_mark_selection(&plot, levels, selected);
    ms_curve_mark_episodes(&plot, levels);
    ms_curve_plot_levels(&plot, levels);
    ms_curve_mark_unlisted(&plot, levels, self->listed);
    ms_curve_mark_drafts(&plot, levels, self->applied);
    ms_curve_mark_drafts(&plot, levels, self->drafts);
    if (self->is_drawing) {
        ms_curve_mark_pen(&plot, levels, self->pen_x, self->pen_y);
    } else if (self->pointer != NOWHERE) {
        ms_curve_plot_marker(&plot, levels, ms_plot_place(&plot, self->pointer));
        ms_curve_plot_readout(&plot, levels, ms_plot_place(&plot, self->pointer));
    } else {
        ms_curve_mark_numbers(&plot, levels);
    }
}

GPtrArray *ms_curve_editor_list_shown(MsCurveEditor *self)
{
    GPtrArray *levels = g_ptr_array_new_with_free_func(g_object_unref);
    for (int i = 0; i < count_shown(self); i++)
        if (g_hash_table_contains(self->listed, shown_levels(self)[i]))
            g_ptr_array_add(levels, g_object_ref(shown_levels(self)[i]));
    return levels;
}

void ms_curve_editor_draft(MsCurveEditor *self, MsPackLevel *level, double rate)
{
    if (level->level && g_hash_table_contains(self->listed, level))
        g_hash_table_insert(self->drafts, g_object_ref(level),
                            GINT_TO_POINTER((int)round(100 * rate)));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ms_curve_editor_drop_drafts(MsCurveEditor *self)
{
    g_hash_table_remove_all(self->drafts);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A target that the level has keeps its width, as when it is dragged. */
static char *move_target(MsLevel **level, gconstpointer argument,
                         GCancellable *cancellable G_GNUC_UNUSED)
{
    ms_level_move_target(*level, *(const int *)argument / 100.0);
    return NULL;
}

void ms_curve_editor_apply_drafts(MsCurveEditor *self)
{
    MsPackEdit *edit = ms_pack_plan(self->pack, MS_PACK_CHANGE_LEVELS, NULL);
    edit->change = move_target;
    edit->free_argument = g_free;
    for (guint i = 0; i < ms_pack_count_own(self->pack); i++) {
        MsPackLevel *level = ms_pack_get_levels(self->pack)->pdata[i];
        gpointer draft;
        if (!g_hash_table_lookup_extended(self->drafts, level, NULL, &draft))
            continue;
        ms_pack_edit_include(edit, level->path, NULL,
                             g_memdup2(&(int){GPOINTER_TO_INT(draft)}, sizeof(int)));
        g_hash_table_insert(self->applied, g_object_ref(level), draft);
    }
    ms_curve_editor_drop_drafts(self);
    ms_pack_history_perform(self->history, edit);
}

/* A fast pointer skips levels, which get what lies on the straight line between its two points. */
static void draw_to(MsCurveEditor *self, double x, double y)
{
    MsPlot plot = plot_of(self, NULL);
    int from = ms_plot_place(&plot, self->pen_x), to = ms_plot_place(&plot, x);
    for (int place = MIN(from, to); place <= MAX(from, to); place++) {
        double along = from == to ? 1 : (double)(place - from) / (to - from);
        ms_curve_editor_draft(self, shown_levels(self)[place],
                              ms_plot_rate(&plot, self->pen_y + along * (y - self->pen_y)));
    }
    self->pen_x = x;
    self->pen_y = y;
}

static void press(MsCurveEditor *self, double x, double y)
{
    self->pen_x = x;
    self->pen_y = y;
}

static void drag(MsCurveEditor *self, double right, double down, GtkGestureDrag *gesture)
{
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    self->is_drawing |= hypot(right, down) >= LEAST_DRAG;
    if (self->is_drawing && count_shown(self) > 0)
        draw_to(self, x + right, y + down);
}

static void release(MsCurveEditor *self)
{
    MsPlot plot = plot_of(self, NULL);
    if (self->is_drawing && g_hash_table_size(self->drafts) > 0)
        ms_curve_editor_apply_drafts(self);
    else if (!self->is_drawing && count_shown(self) > 0)
        g_signal_emit(self, level_chosen_signal, 0,
                      shown_levels(self)[ms_plot_place(&plot, self->pen_x)]);
    self->is_drawing = false;
}

static void point(MsCurveEditor *self, double x)
{
    self->pointer = x;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void leave(MsCurveEditor *self)
{
    point(self, NOWHERE);
}

static void show_stretch(MsCurveEditor *self, double first, double count)
{
    double total = ms_pack_count_own(self->pack);
    count = CLAMP(round(count), MIN(FEWEST_SHOWN, total), total);
    gtk_adjustment_configure(self->view, first, 0, total, 1, count, count);
}

/* The level at this place among those that are shown stays where it is. */
static void zoom_around(MsCurveEditor *self, double factor, double place)
{
    if (count_shown(self) == 0)
        return;
    double share = place / count_shown(self), fixed = first_shown(self) + place;
    show_stretch(self, 0, count_shown(self) * factor);
    gtk_adjustment_set_value(self->view, fixed - share * count_shown(self));
}

void ms_curve_editor_zoom(MsCurveEditor *self, double factor)
{
    g_autoptr(GPtrArray) selected = ms_selected_levels(self->selection);
    int place =
        selected->len > 0 ? ((MsPackLevel *)selected->pdata[selected->len / 2])->place : NOWHERE;
    place -= first_shown(self);
    zoom_around(self, factor,
                place >= 0 && place < count_shown(self) ? place + 0.5 : count_shown(self) / 2.0);
}

static gboolean scroll(MsCurveEditor *self, double right, double down)
{
    MsPlot plot = plot_of(self, NULL);
    if (fabs(right) > fabs(down))
        gtk_adjustment_set_value(self->view, gtk_adjustment_get_value(self->view) +
                                                 right * count_shown(self) / 10);
    else if (!self->is_drawing)
        zoom_around(self, pow(1.4, CLAMP(down, -2, 2)), ms_plot_place(&plot, self->pointer) + 0.5);
    return GDK_EVENT_STOP;
}

/* A curve that showed the whole pack goes on doing so. */
static void follow_pack(MsCurveEditor *self)
{
    bool was_whole =
        gtk_adjustment_get_page_size(self->view) >= gtk_adjustment_get_upper(self->view);
    show_stretch(self, gtk_adjustment_get_value(self->view),
                 was_whole ? ms_pack_count_own(self->pack)
                           : gtk_adjustment_get_page_size(self->view));
    if (!ms_pack_history_is_busy(self->history) && !ms_pack_is_loading(self->pack))
        g_hash_table_remove_all(self->applied);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void follow_list(MsCurveEditor *self)
{
    GListModel *list = G_LIST_MODEL(self->selection);
    g_hash_table_remove_all(self->listed);
    for (guint i = 0; i < g_list_model_get_n_items(list); i++)
        g_hash_table_add(self->listed, g_list_model_get_item(list, i));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ms_curve_editor_set_sources(MsCurveEditor *self, MsPackHistory *history,
                                 GtkSelectionModel *selection, GtkAdjustment *view)
{
    self->history = g_object_ref(history);
    self->pack = ms_pack_history_get_pack(history);
    self->selection = g_object_ref(selection);
    self->view = g_object_ref(view);
    GCallback redraw = G_CALLBACK(gtk_widget_queue_draw);
    ms_pack_follow(self->pack, G_CALLBACK(follow_pack), self);
    g_signal_connect_object(selection, "selection-changed", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "value-changed", redraw, self, G_CONNECT_SWAPPED);
    g_signal_connect_object(view, "changed", redraw, self, G_CONNECT_SWAPPED);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_object(selection, "items-changed", G_CALLBACK(follow_list), self,
                            G_CONNECT_SWAPPED);
    follow_list(self);
    follow_pack(self);
}

static void ms_curve_editor_finalize(GObject *object)
{
    MsCurveEditor *self = MS_CURVE_EDITOR(object);
    g_clear_object(&self->history);
    g_clear_object(&self->selection);
    g_clear_object(&self->view);
    g_hash_table_unref(self->drafts);
    g_hash_table_unref(self->applied);
    g_hash_table_unref(self->listed);
    G_OBJECT_CLASS(ms_curve_editor_parent_class)->finalize(object);
}

static void ms_curve_editor_class_init(MsCurveEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_curve_editor_finalize;
    level_chosen_signal = g_signal_new("level-chosen", MS_TYPE_CURVE_EDITOR, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, MS_TYPE_PACK_LEVEL);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/overview/curve_editor.ui");
    gtk_widget_class_bind_template_callback(widget, press);
    gtk_widget_class_bind_template_callback(widget, drag);
    gtk_widget_class_bind_template_callback(widget, release);
    gtk_widget_class_bind_template_callback(widget, point);
    gtk_widget_class_bind_template_callback(widget, leave);
    gtk_widget_class_bind_template_callback(widget, scroll);
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_IMG);
}

static void ms_curve_editor_init(MsCurveEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->pointer = NOWHERE;
    self->drafts = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    self->applied = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    self->listed = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "crosshair");
}
