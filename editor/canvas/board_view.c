/* The board's widget: it shows the board editor, and hands it the pointer and the keys. */
#include "editor/canvas/board_view.h"

#include <adwaita.h>
#include <math.h>

#include "editor/canvas/grips.h"
#include "editor/canvas/keys.h"
#include "editor/canvas/picture.h"
#include "editor/canvas/wording.h"

enum {
    SMALLEST = 200
};

struct _MsBoardView {
    GtkWidget parent;
    MsBoardEditor *editor;
    MsJudge *judge;
    MsSprites *sprites;
    MsGrips grips;

    char *status;
    gboolean flow;
    MsHeatMap *heat;
    MsPreview *preview;
    MsCellSet spotlight;
    bool hovering;
    MsCell hover;
    MsCellSide hover_side; /* while the wall tool is in hand */

    /* The edge being dragged, or MS_EDGE_COUNT, and the cell size when the drag began. */
    MsEdge pulled;
    int pull_unit;
};

enum {
    PROP_STATUS = 1,
    PROP_FLOW,
    PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];

G_DEFINE_FINAL_TYPE(MsBoardView, ms_board_view, GTK_TYPE_WIDGET)

static const MsLevel *level_of(MsBoardView *self)
{
    return self->editor ? ms_board_editor_get_level(self->editor) : NULL;
}

static MsLayout layout_of(MsBoardView *self)
{
    return ms_layout_fit(&level_of(self)->board, gtk_widget_get_width(GTK_WIDGET(self)),
                         gtk_widget_get_height(GTK_WIDGET(self)));
}

static MsCell cell_at(MsBoardView *self, double x, double y)
{
    MsLayout layout = layout_of(self);
    return ms_layout_cell_at(&layout, x, y);
}

static bool draws_walls(MsBoardView *self)
{
    return ms_board_editor_get_settings(self->editor)->tool == &ms_wall_tool;
}

static void drag_to(MsBoardView *self, double x, double y)
{
    MsLayout layout = layout_of(self);
    ms_board_editor_drag(
        self->editor, (draws_walls(self) ? ms_layout_corner_at : ms_layout_cell_at)(&layout, x, y));
}

/* A wall starts with the side under the pointer, so that a click draws that one. */
static void press_wall(MsBoardView *self, double x, double y, bool erasing)
{
    MsLayout layout = layout_of(self);
    MsCellSide side = ms_layout_side_at(&layout, x, y);
    ms_board_editor_press(self->editor, side.far, erasing);
    ms_board_editor_drag(self->editor, side.near);
}

static const MsCell *hovered_cell(MsBoardView *self)
{
    bool on_board = self->hovering && ms_board_contains(&level_of(self)->board, self->hover);
    return on_board && self->pulled == MS_EDGE_COUNT ? &self->hover : NULL;
}

static void refresh(MsBoardView *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (!level_of(self))
        return;
    const MsToolSettings *settings = ms_board_editor_get_settings(self->editor);
    const MsCell *hover = hovered_cell(self);
    bool movable =
        hover && settings->tool == &ms_select_tool && ms_area_contains(settings->selection, *hover);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), movable ? "move"
                                                      : hover ? settings->tool->pointer
                                                              : NULL);

    g_free(self->status);
    self->status = ms_describe_cell(level_of(self), hover ? *hover : settings->cursor);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   self->status, -1);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STATUS]);
}

static void follow_level(MsBoardView *self)
{
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    refresh(self);
}

static void redraw_without_spotlight(MsBoardView *self)
{
    self->spotlight = (MsCellSet){0};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ms_board_view_set_sources(MsBoardView *self, MsBoardEditor *editor, MsJudge *judge)
{
    self->editor = g_object_ref(editor);
    self->judge = g_object_ref(judge);
    g_signal_connect_object(editor, "notify", G_CALLBACK(redraw_without_spotlight), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "notify::level", G_CALLBACK(follow_level), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "notify::settings", G_CALLBACK(refresh), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(judge, "restarted", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(judge, "validated", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

void ms_board_view_spotlight(MsBoardView *self, const MsCellSet *cells)
{
    MsToolSettings settings = *ms_board_editor_get_settings(self->editor);
    ms_cell_set_list(cells, &settings.cursor, 1);
    ms_board_editor_set_settings(self->editor, &settings);
    self->spotlight = *cells;
}

void ms_board_view_show_heat(MsBoardView *self, const MsHeatMap *map)
{
    if (!map && !self->heat)
        return;
    if (!self->heat)
        self->spotlight = (MsCellSet){0};
    g_free(self->heat);
    self->heat = g_memdup2(map, sizeof *map);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ms_board_view_show_preview(MsBoardView *self, MsPreview *preview)
{
    g_clear_pointer(&self->preview, ms_preview_free);
    self->preview = preview;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(MsBoardView *self, double x, double y)
{
    if (!level_of(self))
        return;
    MsLayout layout = layout_of(self);
    MsCell cell = cell_at(self, x, y);
    MsCellSide side = ms_layout_side_at(&layout, x, y);
    bool same_side = !draws_walls(self) || memcmp(&side, &self->hover_side, sizeof side) == 0;
    self->hover_side = side;
    if (self->hovering && ms_cell_equal(cell, self->hover) && same_side)
        return;
    self->hovering = true;
    self->hover = cell;
    refresh(self);
}

static void on_leave(MsBoardView *self)
{
    self->hovering = false;
    refresh(self);
}

static void pick(MsBoardView *self, MsCell cell)
{
    MsToolSettings settings = *ms_board_editor_get_settings(self->editor);
    ms_tool_settings_pick(&settings, level_of(self), cell);
    ms_board_editor_set_settings(self->editor, &settings);
}

static void on_drag_begin(MsBoardView *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!level_of(self) || (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY))
        return;

    ms_board_editor_release(self->editor);
    self->pulled =
        ms_grips_find(&self->grips, gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT));
    self->pull_unit = layout_of(self).size;
    MsCell cell = cell_at(self, x, y);
    bool picks =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) & GDK_ALT_MASK;
    if (self->pulled < MS_EDGE_COUNT)
        ms_board_editor_grip(self->editor);
    else if (draws_walls(self) && !picks)
        press_wall(self, x, y, button == GDK_BUTTON_SECONDARY);
    else if (!ms_board_contains(&level_of(self)->board, cell))
        ms_board_editor_cancel(self->editor);
    else if (picks)
        pick(self, cell);
    else
        ms_board_editor_press(self->editor, cell, button == GDK_BUTTON_SECONDARY);
}

/* GTK merges the motions of one frame, so the corners of a fast drag are only in their history. */
static void drag_through_history(MsBoardView *self, GdkEvent *event, double x, double y)
{
    if (!event || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY)
        return;
    double last_x = 0, last_y = 0;
    gdk_event_get_position(event, &last_x, &last_y);
    guint count = 0;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    for (guint i = 0; i < count; i++)
        if (history[i].flags & GDK_AXIS_FLAG_X && history[i].flags & GDK_AXIS_FLAG_Y)
            drag_to(self, x + history[i].axes[GDK_AXIS_X] - last_x,
                    y + history[i].axes[GDK_AXIS_Y] - last_y);
}

static void on_drag_update(MsBoardView *self, double right, double down, GtkGestureDrag *gesture)
{
    if (!level_of(self))
        return;
    if (self->pulled < MS_EDGE_COUNT) {
        double outwards[MS_EDGE_COUNT] = {-right, -down, right, down};
        ms_board_editor_pull_edge(self->editor, self->pulled,
                                  (int)lround(outwards[self->pulled] / self->pull_unit));
        return;
    }
    double x = 0, y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    drag_through_history(self,
                         gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture)),
                         x + right, y + down);
    drag_to(self, x + right, y + down);
}

static void on_drag_end(MsBoardView *self, double right, double down, GtkGestureDrag *gesture)
{
    on_drag_update(self, right, down, gesture);
    self->pulled = MS_EDGE_COUNT;
    ms_board_editor_release(self->editor);
}

static gboolean on_key(MsBoardView *self, guint key G_GNUC_UNUSED, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers G_GNUC_UNUSED, GtkEventController *keys)
{
    if (!level_of(self) ||
        !ms_keys_press(self->editor, gtk_event_controller_get_current_event(keys)))
        return GDK_EVENT_PROPAGATE;
    self->pulled = MS_EDGE_COUNT;
    on_leave(self);
    return GDK_EVENT_STOP;
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MsBoardView *self = MS_BOARD_VIEW(widget);
    if (!level_of(self))
        return;
    const MsValidation *validation = ms_judge_get_validation(self->judge);
    MsPicture picture = {
        .widget = widget,
        .sprites = self->sprites,
        .layout = layout_of(self),
        .editor = self->editor,
        .findings = validation ? &validation->findings : NULL,
        .heat = self->heat,
        .preview = self->preview,
        .hover = hovered_cell(self),
        .hover_side = self->hover_side,
        .shows_flow = self->flow,
        .spotlight = self->spotlight,
        .shows_cursor = gtk_widget_is_focus(widget),
    };
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                (float)gtk_widget_get_height(widget));
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
    ms_picture_draw(&picture, cairo);
    cairo_destroy(cairo);
    GTK_WIDGET_CLASS(ms_board_view_parent_class)->snapshot(widget, snapshot);
}

static void size_allocate(GtkWidget *widget, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                          int baseline G_GNUC_UNUSED)
{
    MsBoardView *self = MS_BOARD_VIEW(widget);
    ms_grips_allocate(&self->grips, level_of(self) ? layout_of(self) : (MsLayout){0});
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    MsBoardView *self = MS_BOARD_VIEW(object);
    if (id == PROP_STATUS)
        g_value_set_string(value, self->status);
    else
        g_value_set_boolean(value, self->flow);
}

static void set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    MsBoardView *self = MS_BOARD_VIEW(object);
    self->flow = g_value_get_boolean(value);
    self->spotlight = (MsCellSet){0};
    gtk_widget_queue_draw(GTK_WIDGET(object));
}

static void dispose(GObject *object)
{
    MsBoardView *self = MS_BOARD_VIEW(object);
    ms_grips_clear(&self->grips);
    g_clear_object(&self->editor);
    g_clear_object(&self->judge);
    g_clear_pointer(&self->sprites, ms_sprites_free);
    g_clear_pointer(&self->status, g_free);
    g_clear_pointer(&self->heat, g_free);
    g_clear_pointer(&self->preview, ms_preview_free);
    G_OBJECT_CLASS(ms_board_view_parent_class)->dispose(object);
}

static void ms_board_view_class_init(MsBoardViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    properties[PROP_STATUS] =
        g_param_spec_string("status", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    properties[PROP_FLOW] =
        g_param_spec_boolean("flow", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, PROP_COUNT, properties);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = snapshot;
    widget_class->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget_class, "boardview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void add_controllers(GtkWidget *widget)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), widget);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), widget);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), widget);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), widget);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), widget);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), widget);
    gtk_widget_add_controller(widget, keys);
}

static void ms_board_view_init(MsBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->sprites = ms_sprites_new();
    self->pulled = MS_EDGE_COUNT;
    ms_grips_init(&self->grips, widget);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_size_request(widget, SMALLEST, SMALLEST);
    add_controllers(widget);
    g_signal_connect(self, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
