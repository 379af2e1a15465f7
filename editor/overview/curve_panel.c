/* The overview's curve, with its zoom and its presets. */
#include "editor/overview/curve_panel.h"

#include "core/text.h"
#include "editor/overview/selection.h"
#include "editor/shaping/profile_chooser.h"
#include "editor/widgets.h"

struct _MsCurvePanel {
    AdwBin parent;
    MsCurveEditor *curve;
    GtkAdjustment *view;
    GtkWidget *scrollbar, *zoom_out;
    GtkPopover *presets;
    MsProfileChooser *profile;
    GtkLabel *scope;
    GtkSelectionModel *selection;
};

G_DEFINE_FINAL_TYPE(MsCurvePanel, ms_curve_panel, ADW_TYPE_BIN)

static void follow_view(MsCurvePanel *self)
{
    bool is_zoomed =
        gtk_adjustment_get_page_size(self->view) < gtk_adjustment_get_upper(self->view);
    gtk_widget_set_opacity(self->scrollbar, is_zoomed);
    gtk_widget_set_sensitive(self->zoom_out, is_zoomed);
}

static void zoom_in(MsCurvePanel *self)
{
    ms_curve_editor_zoom(self->curve, 0.4);
}

static void zoom_out(MsCurvePanel *self)
{
    ms_curve_editor_zoom(self->curve, 2.5);
}

/* One level makes no curve, so then the preset is for all that are in view. */
static void preview(MsCurvePanel *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self->presets)))
        return;
    g_autoptr(GPtrArray) selected = ms_selected_levels(self->selection);
    g_autoptr(GPtrArray) shown = ms_curve_editor_list_shown(self->curve);
    const GPtrArray *levels = selected->len > 1 ? selected : shown;
    int count = (int)levels->len;
    ms_label_print(self->scope,
                   levels == selected
                       ? PLURAL("For the %d selected level", "For the %d selected levels", count)
                       : PLURAL("For the %d level in view", "For all %d levels in view", count),
                   count);
    MsProfile profile = ms_profile_chooser_get(self->profile);
    ms_curve_editor_drop_drafts(self->curve);
    for (int i = 0; i < count; i++)
        ms_curve_editor_draft(self->curve, levels->pdata[i], ms_profile_rate(profile, i, count));
}

static void end_preview(MsCurvePanel *self)
{
    ms_curve_editor_drop_drafts(self->curve);
}

static void apply(MsCurvePanel *self)
{
    ms_profile_chooser_take_typed(self->profile);
    ms_curve_editor_apply_drafts(self->curve);
    gtk_popover_popdown(self->presets);
}

void ms_curve_panel_set_sources(MsCurvePanel *self, MsPackHistory *history,
                                GtkSelectionModel *selection)
{
    self->selection = g_object_ref(selection);
    ms_curve_editor_set_sources(self->curve, history, selection, self->view);
    follow_view(self);
}

MsCurveEditor *ms_curve_panel_get_curve(MsCurvePanel *self)
{
    return self->curve;
}

static void ms_curve_panel_dispose(GObject *object)
{
    MsCurvePanel *self = MS_CURVE_PANEL(object);
    if (self->view)
        g_signal_handlers_disconnect_by_data(self->view, self);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_CURVE_PANEL);
    g_clear_object(&self->selection);
    G_OBJECT_CLASS(ms_curve_panel_parent_class)->dispose(object);
}

static void ms_curve_panel_class_init(MsCurvePanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_curve_panel_dispose;
    g_type_ensure(MS_TYPE_CURVE_EDITOR);
    g_type_ensure(MS_TYPE_PROFILE_CHOOSER);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/overview/curve_panel.ui");
    gtk_widget_class_bind_template_child(widget, MsCurvePanel, curve);
    gtk_widget_class_bind_template_child(widget, MsCurvePanel, view);
    gtk_widget_class_bind_template_child(widget, MsCurvePanel, scrollbar);
    gtk_widget_class_bind_template_child(widget, MsCurvePanel, zoom_out);
    gtk_widget_class_bind_template_child(widget, MsCurvePanel, presets);
    gtk_widget_class_bind_template_child(widget, MsCurvePanel, profile);
    gtk_widget_class_bind_template_child(widget, MsCurvePanel, scope);
    gtk_widget_class_bind_template_callback(widget, follow_view);
    gtk_widget_class_bind_template_callback(widget, zoom_in);
    gtk_widget_class_bind_template_callback(widget, zoom_out);
    gtk_widget_class_bind_template_callback(widget, preview);
    gtk_widget_class_bind_template_callback(widget, end_preview);
    gtk_widget_class_bind_template_callback(widget, apply);
    gtk_widget_class_set_css_name(widget, "curvepanel");
}

static void ms_curve_panel_init(MsCurvePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
