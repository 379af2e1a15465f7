/* Puts the canvas's parts together. */
#include "editor/canvas/canvas.h"

#include "core/text.h"
#include "editor/canvas/actions.h"
#include "editor/canvas/board_view.h"
#include "editor/canvas/brush_panel.h"
#include "editor/canvas/palette.h"
#include "editor/canvas/wording.h"
#include "editor/judge/findings_view.h"
#include "editor/widgets.h"

enum {
    MOST_THINGS_WITHOUT_SEARCH = 20
};

struct _MsCanvas {
    AdwBin parent;
    MsBoardEditor *editor;
    uint32_t seed;
    int palette_mode;   /* an MsMode, or -1 before the first level */
    MsKit *palette_kit; /* a reference, or NULL */

    MsBoardView *board;
    GtkLabel *caption;
    MsHeatBar *heat_bar;
    MsFindingsView *findings;
    GtkScrolledWindow *palette;
    GtkEditable *search;
    MsBrushPanel *brush;
    GtkWidget *flow;
    GtkMenuButton *layers, *resize, *edits;
    GtkLabel *size_label;
    GtkGrid *edges;
};

G_DEFINE_FINAL_TYPE(MsCanvas, ms_canvas, ADW_TYPE_BIN)

static void show_pointed(MsCanvas *self, MsExplainer *explainer)
{
    const MsRemedy *remedy = ms_explainer_get_pointed(explainer);
    const MsDiagnosis *diagnosis = ms_explainer_get_diagnosis(explainer);
    MsPreview *preview =
        remedy ? ms_preview_new(&remedy->tweak, diagnosis->level, self->seed) : NULL;
    gtk_label_set_text(self->caption, preview ? preview->caption : "");
    gtk_widget_set_visible(GTK_WIDGET(self->caption), preview != NULL);
    ms_board_view_show_preview(self->board, preview);
}

void ms_canvas_set_sources(MsCanvas *self, MsJudge *judge, MsExplainer *explainer)
{
    g_signal_connect_object(explainer, "pointed", G_CALLBACK(show_pointed), self,
                            G_CONNECT_SWAPPED);
    ms_heat_bar_set_sources(self->heat_bar, judge, explainer);
    ms_board_view_set_sources(self->board, self->editor, judge);
    ms_findings_view_set_judge(self->findings, judge);
}

void ms_canvas_set_document(MsCanvas *self, MsDocument *document)
{
    ms_board_editor_set_document(self->editor, document);
}

void ms_canvas_set_seed(MsCanvas *self, uint32_t seed)
{
    self->seed = seed;
    ms_board_editor_set_seed(self->editor, seed);
}

void ms_canvas_show_heat(MsCanvas *self, MsHeatKind kind)
{
    ms_heat_bar_show(self->heat_bar, kind);
}

void ms_canvas_focus_board(MsCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

/* Once a popover has closed, current GTK moves the focus to its button. */
static gboolean take_focus_from_button(gpointer canvas)
{
    GtkRoot *root = gtk_widget_get_root(canvas);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && GTK_IS_MENU_BUTTON(gtk_widget_get_parent(focus)))
        ms_canvas_focus_board(canvas);
    return G_SOURCE_REMOVE;
}

static void on_popover_closed(MsCanvas *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    ms_canvas_focus_board(self);
    g_idle_add_full(G_PRIORITY_HIGH, take_focus_from_button, g_object_ref(self), g_object_unref);
}

void ms_canvas_refocus_after(MsCanvas *self, GtkPopover *popover)
{
    g_signal_connect_object(popover, "closed", G_CALLBACK(on_popover_closed), self,
                            G_CONNECT_SWAPPED);
}

static void fill_palette(MsCanvas *self)
{
    const MsLevel *level = self->editor ? ms_board_editor_get_level(self->editor) : NULL;
    if (!level)
        return;
    bool searchable =
        ms_palette_has_kit_things(level) && level->kit->thing_count > MOST_THINGS_WITHOUT_SEARCH;
    gtk_widget_set_visible(GTK_WIDGET(self->search), searchable);
    gtk_scrolled_window_set_child(
        self->palette,
        ms_palette_new(level, searchable ? gtk_editable_get_text(self->search) : ""));
    gtk_widget_set_visible(self->flow, ms_level_takes_portals(level));
    self->palette_mode = level->mode;
    ms_kit_unref(self->palette_kit);
    self->palette_kit = ms_kit_ref(level->kit);
}

static void follow_level(MsCanvas *self)
{
    const MsLevel *level = ms_board_editor_get_level(self->editor);
    if (!level)
        return;
    if ((int)level->mode != self->palette_mode || level->kit != self->palette_kit)
        fill_palette(self);

    ms_label_print(self->size_label, "%d × %d", level->board.width, level->board.height);
}

/* A hidden layer is easily forgotten. */
static void mark_hidden_layers(MsCanvas *self)
{
    ms_set_css_class(self->layers, "hiding",
                     ms_board_editor_get_settings(self->editor)->visible != MS_ALL_LAYERS);
}

static GtkWidget *new_edge_button(MsEdge edge, int count)
{
    GtkWidget *button =
        gtk_button_new_from_icon_name(count > 0 ? "list-add-symbolic" : "list-remove-symbolic");
    /* Translators: %s is an edge of the board, such as "Left edge". */
    g_autofree char *name = g_strdup_printf(count > 0 ? _("%s: add cells") : _("%s: remove cells"),
                                            ms_edge_title(edge));
    ms_set_accessible_name(button, name);
    gtk_widget_add_css_class(button, "circular");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ii)", edge, count);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "canvas.resize");
    return button;
}

static void add_edge_rows(GtkGrid *grid)
{
    static const MsEdge order[] = {MS_EDGE_TOP, MS_EDGE_BOTTOM, MS_EDGE_LEFT, MS_EDGE_RIGHT};
    for (int row = 0; row < MS_LENGTH(order); row++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", ms_edge_title(order[row]),
                                        "xalign", 0.0, "margin-end", 18, NULL);
        gtk_grid_attach(grid, label, 0, row, 1, 1);
        gtk_grid_attach(grid, new_edge_button(order[row], -1), 1, row, 1, 1);
        gtk_grid_attach(grid, new_edge_button(order[row], 1), 2, row, 1, 1);
    }
}

static void dispose(GObject *object)
{
    g_clear_object(&MS_CANVAS(object)->editor);
    g_clear_pointer(&MS_CANVAS(object)->palette_kit, ms_kit_unref);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_CANVAS);
    G_OBJECT_CLASS(ms_canvas_parent_class)->dispose(object);
}

static void ms_canvas_class_init(MsCanvasClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(MS_TYPE_BOARD_VIEW);
    g_type_ensure(MS_TYPE_BRUSH_PANEL);
    g_type_ensure(MS_TYPE_FINDINGS_VIEW);
    g_type_ensure(MS_TYPE_HEAT_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/matchsmith/Editor/canvas/canvas.ui");
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, board);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, caption);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, heat_bar);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, findings);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, palette);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, search);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, brush);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, flow);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, layers);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, resize);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, edits);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, size_label);
    gtk_widget_class_bind_template_child(widget_class, MsCanvas, edges);
    gtk_widget_class_bind_template_callback(widget_class, fill_palette);
}

static void ms_canvas_init(MsCanvas *self)
{
    self->editor = ms_board_editor_new();
    self->palette_mode = -1;
    GActionMap *actions = ms_canvas_actions_install(GTK_WIDGET(self), self->editor);
    gtk_widget_init_template(GTK_WIDGET(self));

    g_autoptr(GPropertyAction) heat = g_property_action_new("heat", self->heat_bar, "visible");
    g_action_map_add_action(actions, G_ACTION(heat));
    g_autoptr(GPropertyAction) flow = g_property_action_new("flow", self->board, "flow");
    g_action_map_add_action(actions, G_ACTION(flow));
    ms_brush_panel_set_editor(self->brush, self->editor);
    g_autoptr(GMenuModel) layers = ms_canvas_actions_new_layer_menu();
    gtk_menu_button_set_menu_model(self->layers, layers);
    add_edge_rows(self->edges);
    ms_canvas_refocus_after(self, gtk_menu_button_get_popover(self->layers));
    ms_canvas_refocus_after(self, gtk_menu_button_get_popover(self->resize));
    ms_canvas_refocus_after(self, gtk_menu_button_get_popover(self->edits));

    g_signal_connect_object(self->editor, "notify::level", G_CALLBACK(follow_level), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->editor, "notify::settings", G_CALLBACK(mark_hidden_layers), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->heat_bar, "map-changed", G_CALLBACK(ms_board_view_show_heat),
                            self->board, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->findings, "cells-chosen", G_CALLBACK(ms_board_view_spotlight),
                            self->board, G_CONNECT_SWAPPED);
}
