/* The board that is played on: it draws a play, and gives it input and time. */
#include "editor/playtest/stage.h"

#include "core/text.h"
#include "editor/playtest/frame.h"
#include "editor/widgets.h"

/* A window that was frozen for longer goes on where it was. */
#define LONGEST_FRAME_MS 250.0

struct _MsStage {
    GtkWidget parent;

    MsPlay *play;
    MsSprites *sprites;
    MsBackdrop backdrop;
    guint tick; /* 0 while the play wants no time */
    gint64 last_frame;
    char *description;
    guint keycodes[MS_KEY_COUNT]; /* of the keys that were last pressed for each */
};

G_DEFINE_FINAL_TYPE(MsStage, ms_stage, GTK_TYPE_WIDGET)

static MsPlacement place(MsStage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return ms_frame_place(self->play, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
}

static void ms_stage_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    MsStage *self = MS_STAGE(widget);
    if (!self->play->level)
        return;
    MsPlacement placement = place(self);
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                (float)gtk_widget_get_height(widget));
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_translate(cairo, placement.x, placement.y);
    MsPainter painter = ms_painter_for_widget(widget, cairo, placement.size, self->sprites);
    ms_frame_draw(&painter, &self->backdrop, self->play);
    cairo_destroy(cairo);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data G_GNUC_UNUSED)
{
    MsStage *self = MS_STAGE(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double elapsed = CLAMP((double)(now - self->last_frame) / 1000, 0, LONGEST_FRAME_MS);
    self->last_frame = now;
    ms_play_advance(self->play, elapsed);
    if (ms_play_wants_time(self->play))
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

/* What a screen reader says of the board: what is under the cursor, or else how to play. */
static char *describe(const MsPlay *play)
{
    static const MsLayer layers[] = {MS_LAYER_CELLS, MS_LAYER_SPECIALS, MS_LAYER_FLOOR,
                                     MS_LAYER_LOCKS, MS_LAYER_BURIED,   MS_LAYER_WALLS};
    if (!play->session || !play->marks.has_cursor)
        return g_strdup(_(play->controls->help));
    MsCell cell = play->marks.cursor;
    g_autoptr(GString) text = g_string_new(ms_cell_name(cell).text);
    for (int i = 0; i < MS_LENGTH(layers); i++) {
        MsThing thing = ms_board_thing(&play->timeline.board, layers[i], cell);
        bool told =
            thing == MS_THING_NONE ? layers[i] == MS_LAYER_CELLS : thing != MS_THING_COLORLESS;
        if (told)
            g_string_append_printf(text, ", %s", ms_thing_title(play->level->kit, thing));
    }
    return g_strdup(text->str);
}

static void update_accessible(MsStage *self)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_STATE_BUSY,
                                ms_timeline_is_busy(&self->play->timeline), -1);
    g_autofree char *description = describe(self->play);
    if (g_strcmp0(description, self->description) == 0)
        return;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    g_free(self->description);
    self->description = g_steal_pointer(&description);
}

static void show_frame(MsStage *self)
{
    update_accessible(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_acted(MsStage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (!self->tick && ms_play_wants_time(self->play)) {
        self->last_frame = g_get_monotonic_time();
        self->tick = gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
    }
    if (self->play->marks.aiming != (gtk_widget_get_cursor(widget) != NULL))
        gtk_widget_set_cursor_from_name(widget, self->play->marks.aiming ? "crosshair" : NULL);
    show_frame(self);
}

static void point(MsStage *self, GtkGesture *gesture, MsPointerPhase phase)
{
    double x, y, across, down;
    if (!self->play->level || !gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(gesture), &x, &y))
        return;
    gtk_gesture_drag_get_offset(GTK_GESTURE_DRAG(gesture), &across, &down);
    MsPlacement placement = place(self);
    MsSpot spot = {(x + across - placement.x) / placement.size,
                   (y + down - placement.y) / placement.size};
    ms_play_pointer(self->play, phase, spot);
}

static void on_drag_begin(GtkGesture *gesture, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                          MsStage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    point(self, gesture, MS_POINTER_PRESS);
}

static void on_drag_update(GtkGesture *gesture, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                           MsStage *self)
{
    point(self, gesture, MS_POINTER_MOVE);
}

static void on_drag_end(GtkGesture *gesture, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                        MsStage *self)
{
    point(self, gesture, MS_POINTER_RELEASE);
}

/* The release of a key that is still down will go to another widget. */
static void on_focus_leave(MsStage *self)
{
    for (int key = 0; key < MS_KEY_COUNT; key++)
        ms_play_release(self->play, key);
    ms_play_pause(self->play);
}

static gboolean on_key_pressed(MsStage *self, guint keyval, guint keycode, GdkModifierType state)
{
    static const struct {
        guint keyval;
        MsKey key;
    } keys[] = {
        {GDK_KEY_Left, MS_KEY_LEFT},    {GDK_KEY_Right, MS_KEY_RIGHT},
        {GDK_KEY_Up, MS_KEY_UP},        {GDK_KEY_Down, MS_KEY_DOWN},
        {GDK_KEY_KP_Left, MS_KEY_LEFT}, {GDK_KEY_KP_Right, MS_KEY_RIGHT},
        {GDK_KEY_KP_Up, MS_KEY_UP},     {GDK_KEY_KP_Down, MS_KEY_DOWN},
        {GDK_KEY_space, MS_KEY_ACT},    {GDK_KEY_Return, MS_KEY_ACT},
        {GDK_KEY_KP_Enter, MS_KEY_ACT},
    };
    if (state & gtk_accelerator_get_default_mod_mask())
        return GDK_EVENT_PROPAGATE;
    for (int i = 0; i < MS_LENGTH(keys); i++)
        if (keys[i].keyval == keyval) {
            self->keycodes[keys[i].key] = keycode;
            ms_play_press(self->play, keys[i].key);
            return GDK_EVENT_STOP;
        }
    return GDK_EVENT_PROPAGATE;
}

/* A release is matched by its key code, since a modifier that was pressed meanwhile can change the
 * key's meaning. */
static void on_key_released(MsStage *self, guint keyval G_GNUC_UNUSED, guint keycode)
{
    for (int key = 0; key < MS_KEY_COUNT; key++)
        if (self->keycodes[key] == keycode)
            ms_play_release(self->play, key);
}

static gboolean pause_play(GtkWidget *widget, GVariant *arguments G_GNUC_UNUSED,
                           gpointer data G_GNUC_UNUSED)
{
    ms_play_pause(MS_STAGE(widget)->play);
    return TRUE;
}

static void bind_keys(GtkWidgetClass *class)
{
    gtk_widget_class_add_binding(class, GDK_KEY_p, 0, pause_play, NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_r, 0, "playtest.restart", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_u, 0, "playtest.undo", NULL);
    gtk_widget_class_add_binding_action(class, GDK_KEY_h, 0, "playtest.booster", "i",
                                        MS_BOOSTER_HINT);
}

void ms_stage_set_play(MsStage *self, MsPlay *play)
{
    self->play = g_object_ref(play);
    g_signal_connect_object(play, "acted", G_CALLBACK(on_acted), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(play, "animated", G_CALLBACK(show_frame), self, G_CONNECT_SWAPPED);
}

static void ms_stage_finalize(GObject *object)
{
    MsStage *self = MS_STAGE(object);
    g_clear_object(&self->play);
    ms_sprites_free(self->sprites);
    ms_backdrop_clear(&self->backdrop);
    g_free(self->description);
    G_OBJECT_CLASS(ms_stage_parent_class)->finalize(object);
}

static void ms_stage_class_init(MsStageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ms_stage_finalize;
    widget_class->snapshot = ms_stage_snapshot;
    gtk_widget_class_set_css_name(widget_class, "stage");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
    bind_keys(widget_class);
}

static void ms_stage_init(MsStage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->sprites = ms_sprites_new();
    gtk_widget_set_focusable(widget, TRUE);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_leave), self);
    gtk_widget_add_controller(widget, focus);

    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
