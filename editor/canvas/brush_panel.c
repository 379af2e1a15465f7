/* Shows the brush, and sets its hit points and colours. */
#include "editor/canvas/brush_panel.h"

#include "core/text.h"
#include "editor/canvas/palette.h"
#include "editor/canvas/wording.h"
#include "editor/figures/thing_icon.h"
#include "editor/widgets.h"

enum {
    COLOR_COLUMNS = 4,
    COLOR_SIZE = 20
};

struct _MsBrushPanel {
    AdwBin parent;
    MsBoardEditor *editor;
    bool following; /* the controls are being set, and not by the designer */

    GtkLabel *title, *color_title;
    GtkInscription *help;
    GtkWidget *hit_points_row;
    GtkSpinButton *hit_points;
    GtkGrid *color_grid;
    GtkToggleButton *colors[MS_COLOR_COUNT];
};

G_DEFINE_FINAL_TYPE(MsBrushPanel, ms_brush_panel, ADW_TYPE_BIN)

static void follow_hit_points(MsBrushPanel *self, const MsThingInfo *info, MsTile brush)
{
    gtk_widget_set_visible(self->hit_points_row, info->max_depth > 1);
    gtk_spin_button_set_range(self->hit_points, 1, MAX(info->max_depth, 1));
    if (gtk_spin_button_get_value_as_int(self->hit_points) != brush.depth)
        gtk_spin_button_set_value(self->hit_points, brush.depth);
}

static void follow_colors(MsBrushPanel *self, const MsThingInfo *info, MsTile brush)
{
    bool each = info->color == MS_COLOR_EACH;
    gtk_widget_set_visible(GTK_WIDGET(self->color_grid), each || ms_thing_has_one_color(info));
    ms_label_print(self->color_title, "%s",
                   each           ? _("Colours that wear it")
                   : brush.colors ? _("Colour")
                                  : _("Colour: dealt"));
    for (int i = 0; i < MS_COLOR_COUNT; i++)
        gtk_toggle_button_set_active(self->colors[i], brush.colors & 1 << i);
}

static void show_brush(MsBrushPanel *self)
{
    const MsLevel *level = ms_board_editor_get_level(self->editor);
    const MsToolSettings *settings = ms_board_editor_get_settings(self->editor);
    MsTile brush = settings->brush;
    bool shown = level && ms_palette_has_kit_things(level) && !settings->tool->steers &&
                 ms_thing_has(level->kit, brush.thing, MS_TRAIT_OBSTACLE);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (!shown)
        return;

    g_autofree char *help = ms_explain_thing(level->kit, brush.thing);
    ms_label_print(self->title, "%s", ms_thing_title(level->kit, brush.thing));
    gtk_inscription_set_text(self->help, help);
    ms_set_accessible_name(self->help, help);
    gtk_widget_set_visible(GTK_WIDGET(self->help), *help);
    self->following = true;
    follow_hit_points(self, ms_thing_info(level->kit, brush.thing), brush);
    follow_colors(self, ms_thing_info(level->kit, brush.thing), brush);
    self->following = false;
}

static void on_hit_points_changed(MsBrushPanel *self)
{
    if (self->following || !gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    MsToolSettings settings = *ms_board_editor_get_settings(self->editor);
    settings.brush.depth = (uint8_t)gtk_spin_button_get_value_as_int(self->hit_points);
    ms_board_editor_set_settings(self->editor, &settings);
}

/* Only a thing that can match may be left without a colour, and is then dealt one. */
static MsColorSet toggle_color(const MsThingInfo *info, MsColorSet colors, MsColorSet color)
{
    MsColorSet toggled = info->color == MS_COLOR_EACH ? colors ^ color : color & ~colors;
    return toggled || ms_thing_matches_itself(info) ? toggled : colors;
}

static void on_color_toggled(MsBrushPanel *self, GtkToggleButton *button)
{
    if (self->following)
        return;
    MsToolSettings settings = *ms_board_editor_get_settings(self->editor);
    const MsThingInfo *info =
        ms_thing_info(ms_board_editor_get_level(self->editor)->kit, settings.brush.thing);
    for (int i = 0; i < MS_COLOR_COUNT; i++)
        if (self->colors[i] == button)
            settings.brush.colors =
                toggle_color(info, settings.brush.colors, ms_color_bit(MS_THING_RED + i));
    ms_board_editor_set_settings(self->editor, &settings);
    show_brush(self); /* a colour that has to stay gets its button pressed again */
}

void ms_brush_panel_set_editor(MsBrushPanel *self, MsBoardEditor *editor)
{
    self->editor = g_object_ref(editor);
    g_signal_connect_object(editor, "notify::level", G_CALLBACK(show_brush), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "notify::settings", G_CALLBACK(show_brush), self,
                            G_CONNECT_SWAPPED);
    show_brush(self);
}

static void dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_BRUSH_PANEL);
    g_clear_object(&MS_BRUSH_PANEL(object)->editor);
    G_OBJECT_CLASS(ms_brush_panel_parent_class)->dispose(object);
}

static void ms_brush_panel_class_init(MsBrushPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/matchsmith/Editor/canvas/brush_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, MsBrushPanel, title);
    gtk_widget_class_bind_template_child(widget_class, MsBrushPanel, help);
    gtk_widget_class_bind_template_child(widget_class, MsBrushPanel, hit_points_row);
    gtk_widget_class_bind_template_child(widget_class, MsBrushPanel, hit_points);
    gtk_widget_class_bind_template_child(widget_class, MsBrushPanel, color_title);
    gtk_widget_class_bind_template_child(widget_class, MsBrushPanel, color_grid);
    gtk_widget_class_bind_template_callback(widget_class, on_hit_points_changed);
}

static GtkToggleButton *new_color_button(MsBrushPanel *self, MsThing color)
{
    /* Translators: %s is a colour, such as "Red". */
    g_autofree char *name = g_strdup_printf(_("Brush colour: %s"), ms_thing_title(NULL, color));
    GtkToggleButton *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child",
                     ms_thing_icon_new(NULL, ms_tile(color), COLOR_SIZE), "has-frame", FALSE,
                     "focus-on-click", FALSE, "tooltip-text", ms_thing_title(NULL, color), NULL);
    ms_set_accessible_name(button, name);
    g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_color_toggled), self);
    return button;
}

static void ms_brush_panel_init(MsBrushPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ms_select_number_on_click(self->hit_points);
    for (int i = 0; i < MS_COLOR_COUNT; i++) {
        self->colors[i] = new_color_button(self, MS_THING_RED + i);
        gtk_grid_attach(self->color_grid, GTK_WIDGET(self->colors[i]), i % COLOR_COLUMNS,
                        1 + i / COLOR_COLUMNS, 1, 1);
    }
}
