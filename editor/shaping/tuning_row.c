/* Shows what tuning would do to one level. */
#include "editor/shaping/tuning_row.h"

#include <math.h>

#include "core/text.h"
#include "editor/document/shared_level.h"
#include "editor/figures/bot_names.h"
#include "editor/figures/thumbnail.h"
#include "editor/widgets.h"

G_DECLARE_FINAL_TYPE(MsTuningRow, ms_tuning_row, MS, TUNING_ROW, GtkBox)

struct _MsTuningRow {
    GtkBox parent;
    GtkCheckButton *box;
    MsThumbnail *before, *after;
    GtkLabel *title, *rates, *changes;
};

G_DEFINE_FINAL_TYPE(MsTuningRow, ms_tuning_row, GTK_TYPE_BOX)

static void show_board(MsThumbnail *picture, const MsLevel *level, const MsCellSet *cells, int size)
{
    g_autoptr(GBytes) shared = level ? ms_level_share(ms_level_copy(level)) : NULL;
    gtk_widget_set_size_request(GTK_WIDGET(picture), size, -1);
    ms_thumbnail_show(picture, shared);
    ms_thumbnail_mark(picture, cells);
}

static void show_rates(MsTuningRow *self, const MsTuned *tuned)
{
    MsRate after = ms_difficulty_rate(tuned->tuning->check);
    g_autofree char *whose = ms_bot_tag(after.whose);
    /* Translators: a win rate before and after a change, and whose it is. */
    ms_label_print(self->rates, _("%d%% → %d%% %s"), ms_percent(tuned->before.value),
                   ms_percent(after.value), whose);
    gtk_widget_add_css_class(GTK_WIDGET(self->rates),
                             tuned->tuning->reached ? "success" : "warning");
}

GtkWidget *ms_tuning_row_new(const char *title, const MsTuned *tuned, int picture_size)
{
    MsTuningRow *self = g_object_new(ms_tuning_row_get_type(), NULL);
    MsCellSet cells = ms_tuned_cells(tuned);
    show_board(self->before, tuned->original, &(MsCellSet){0}, picture_size);
    show_board(self->after, tuned->tuning ? tuned->tuning->level : NULL, &cells, picture_size);
    g_autofree char *changes = ms_tuned_describe(tuned);
    /* Translators: a level's title, and the win rate that is wanted of it. */
    ms_label_print(self->title, _("%s: aim for %d%%"), title, (int)round(100 * tuned->wanted));
    ms_set_accessible_name(self->box, title);
    gtk_label_set_text(self->changes, changes);
    if (tuned->tuning)
        show_rates(self, tuned);
    return GTK_WIDGET(self);
}

GtkCheckButton *ms_tuning_row_get_box(GtkWidget *row)
{
    return MS_TUNING_ROW(row)->box;
}

static void ms_tuning_row_class_init(MsTuningRowClass *class)
{
    g_type_ensure(MS_TYPE_THUMBNAIL);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/shaping/tuning_row.ui");
    gtk_widget_class_bind_template_child(widget, MsTuningRow, box);
    gtk_widget_class_bind_template_child(widget, MsTuningRow, before);
    gtk_widget_class_bind_template_child(widget, MsTuningRow, after);
    gtk_widget_class_bind_template_child(widget, MsTuningRow, title);
    gtk_widget_class_bind_template_child(widget, MsTuningRow, rates);
    gtk_widget_class_bind_template_child(widget, MsTuningRow, changes);
}

static void ms_tuning_row_init(MsTuningRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
