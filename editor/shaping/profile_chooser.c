/* A row of controls for the course of the win rate. */
#include "editor/shaping/profile_chooser.h"

#include <math.h>

#include "core/text.h"
#include "editor/widgets.h"

struct _MsProfileChooser {
    GtkBox parent;
    GtkDropDown *shape;
    GtkSpinButton *first, *last, *period;
    GtkWidget *shape_group, *last_group, *period_group;
    GtkLabel *first_label;
};

G_DEFINE_FINAL_TYPE(MsProfileChooser, ms_profile_chooser, GTK_TYPE_BOX)

static guint chosen_signal;

MsProfile ms_profile_chooser_get(MsProfileChooser *self)
{
    return (MsProfile){gtk_drop_down_get_selected(self->shape),
                       gtk_spin_button_get_value(self->first) / 100,
                       gtk_spin_button_get_value(self->last) / 100,
                       gtk_spin_button_get_value_as_int(self->period)};
}

/* Controls that a shape does not use stay in their places, so that the row does not jump. */
static void follow_controls(MsProfileChooser *self)
{
    MsProfileShape shape = gtk_drop_down_get_selected(self->shape);
    gtk_label_set_text(self->first_label,
                       shape == MS_PROFILE_FLAT ? _("Win rate, %") : _("First win rate, %"));
    gtk_widget_set_sensitive(self->last_group, shape != MS_PROFILE_FLAT);
    gtk_widget_set_sensitive(self->period_group,
                             shape == MS_PROFILE_SAW_TOOTH || shape == MS_PROFILE_WAVE);
    g_signal_emit(self, chosen_signal, 0);
}

void ms_profile_chooser_take_typed(MsProfileChooser *self)
{
    gtk_spin_button_update(self->first);
    gtk_spin_button_update(self->last);
    gtk_spin_button_update(self->period);
}

void ms_profile_chooser_make_flat(MsProfileChooser *self, double rate)
{
    gtk_drop_down_set_selected(self->shape, MS_PROFILE_FLAT);
    gtk_spin_button_set_value(self->first, round(100 * rate));
    gtk_widget_set_visible(self->shape_group, FALSE);
    gtk_widget_set_visible(self->last_group, FALSE);
    gtk_widget_set_visible(self->period_group, FALSE);
}

static void ms_profile_chooser_class_init(MsProfileChooserClass *class)
{
    chosen_signal = g_signal_new("chosen", MS_TYPE_PROFILE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(
        widget, "/org/matchsmith/Editor/shaping/profile_chooser.ui");
    gtk_widget_class_bind_template_child(widget, MsProfileChooser, shape);
    gtk_widget_class_bind_template_child(widget, MsProfileChooser, first);
    gtk_widget_class_bind_template_child(widget, MsProfileChooser, last);
    gtk_widget_class_bind_template_child(widget, MsProfileChooser, period);
    gtk_widget_class_bind_template_child(widget, MsProfileChooser, shape_group);
    gtk_widget_class_bind_template_child(widget, MsProfileChooser, last_group);
    gtk_widget_class_bind_template_child(widget, MsProfileChooser, period_group);
    gtk_widget_class_bind_template_child(widget, MsProfileChooser, first_label);
    gtk_widget_class_bind_template_callback(widget, follow_controls);
}

static void ms_profile_chooser_init(MsProfileChooser *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    ms_select_number_on_click(self->first);
    ms_select_number_on_click(self->last);
    ms_select_number_on_click(self->period);
    ms_set_accessible_name(self->shape, _("Curve"));
    follow_controls(self);
}
