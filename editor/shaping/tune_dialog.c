/* Tunes levels one after another, and shows each change before any is made. */
#include "editor/shaping/tune_dialog.h"

#include "core/text.h"
#include "editor/shaping/profile_chooser.h"
#include "editor/shaping/tuning_row.h"
#include "editor/widgets.h"

enum {
    LARGE_PICTURE = 230,
    SMALL_PICTURE = 96,
    MOST_ROWS = 200, /* of levels that reach their targets; nobody reads more, and each is slower */
    CALM_MILLISECONDS = 300 /* for a number that is being stepped through */
};

struct _MsTuneDialog {
    AdwWindow parent;
    MsProfileChooser *rate;
    GtkCheckButton *limit, *goals, *colors, *board, *seeds;
    GtkBox *rows;
    GtkButton *accept;
    GtkLabel *status;
    GtkWidget *spinner;

    GPtrArray *levels;
    GPtrArray *originals; /* what each of them was when the dialog opened */
    GPtrArray *results;   /* an MsTuned for each of the first so many */
    bool is_for_targets;
    int usable;          /* of the results */
    GHashTable *refused; /* those of them that the user has unticked */
    GCancellable *job;
    guint calming;
};

G_DEFINE_FINAL_TYPE(MsTuneDialog, ms_tune_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

static MsLeverSet levers_of(MsTuneDialog *self)
{
    GtkCheckButton *buttons[MS_LEVER_COUNT] = {
        [MS_LEVER_LIMIT] = self->limit, [MS_LEVER_SEEDS] = self->seeds,
        [MS_LEVER_GOALS] = self->goals, [MS_LEVER_COLORS] = self->colors,
        [MS_LEVER_BOARD] = self->board,
    };
    MsLeverSet levers = 0;
    for (int lever = 0; lever < MS_LEVER_COUNT; lever++)
        levers |= (unsigned)gtk_check_button_get_active(buttons[lever]) << lever;
    return levers;
}

/* When many levels are tuned, nobody checks each, so only those that reached their rate are
 * applied. */
static bool is_usable(MsTuneDialog *self, const MsTuned *tuned)
{
    return tuned && ms_tuned_differs(tuned) && (tuned->tuning->reached || !self->is_for_targets);
}

static void show_status(MsTuneDialog *self)
{
    int count = (int)self->levels->len, done = (int)self->results->len;
    bool is_busy = self->job || self->calming;
    if (!levers_of(self))
        ms_label_print(self->status, _("Choose what may change."));
    else if (!self->is_for_targets)
        ms_label_print(self->status, "%s", is_busy ? _("Tuning…") : "");
    else if (is_busy)
        ms_label_print(self->status, _("Tuning %d of %d…"), done + 1, count);
    else
        ms_label_print(self->status,
                       PLURAL("%d of %d level reaches its target",
                              "%d of %d levels reach their targets", count),
                       self->usable, count);
    gtk_widget_set_visible(self->spinner, is_busy);
    int chosen = self->usable - (int)g_hash_table_size(self->refused);
    gtk_widget_set_sensitive(GTK_WIDGET(self->accept), chosen > 0);
    g_autofree char *verb =
        g_strdup_printf(PLURAL("_Apply to %d Level", "_Apply to %d Levels", chosen), chosen);
    if (self->is_for_targets)
        gtk_button_set_label(self->accept, verb);
}

static void tune_next(MsTuneDialog *self);

static void follow_box(MsTuneDialog *self, GtkCheckButton *box)
{
    gpointer tuned = g_object_get_data(G_OBJECT(box), "tuned");
    if (gtk_check_button_get_active(box))
        g_hash_table_remove(self->refused, tuned);
    else
        g_hash_table_add(self->refused, tuned);
    show_status(self);
}

/* Those that fall short go on top, where they are seen. */
static void add_row(MsTuneDialog *self, MsTuned *tuned)
{
    bool usable = is_usable(self, tuned);
    if (usable && self->usable >= MOST_ROWS)
        return;
    const char *title = ms_pack_level_get_title(self->levels->pdata[self->results->len]);
    GtkWidget *row =
        ms_tuning_row_new(title, tuned, self->is_for_targets ? SMALL_PICTURE : LARGE_PICTURE);
    GtkCheckButton *box = ms_tuning_row_get_box(row);
    g_object_set(box, "visible", self->is_for_targets, "sensitive", usable, "active", usable, NULL);
    g_object_set_data(G_OBJECT(box), "tuned", tuned);
    g_signal_connect_swapped(box, "toggled", G_CALLBACK(follow_box), self);
    (usable ? gtk_box_append : gtk_box_prepend)(self->rows, row);
}

static void take_result(gpointer result, gpointer data)
{
    MsTuneDialog *self = data;
    add_row(self, result);
    self->usable += is_usable(self, result);
    g_ptr_array_add(self->results, result);
    g_clear_object(&self->job);
    tune_next(self);
}

static void tune_next(MsTuneDialog *self)
{
    if (self->results->len < self->levels->len && levers_of(self)) {
        const MsLevel *level = g_bytes_get_data(self->originals->pdata[self->results->len], NULL);
        double wanted = self->is_for_targets ? ms_target_middle(level)
                                             : ms_profile_chooser_get(self->rate).first;
        self->job = g_cancellable_new();
        ms_job_tune(level, wanted, levers_of(self), self->job, take_result, self);
    }
    show_status(self);
}

static void stop(MsTuneDialog *self)
{
    g_cancellable_cancel(self->job);
    g_clear_object(&self->job);
    g_clear_handle_id(&self->calming, g_source_remove);
}

static void end_calm(gpointer data)
{
    MS_TUNE_DIALOG(data)->calming = 0;
    tune_next(data);
}

static void start_over(MsTuneDialog *self)
{
    if (!self->levels)
        return;
    stop(self);
    ms_box_clear(self->rows);
    g_ptr_array_set_size(self->results, 0);
    self->usable = 0;
    g_hash_table_remove_all(self->refused);
    self->calming = g_timeout_add_once(CALM_MILLISECONDS, end_calm, self);
    show_status(self);
}

/* A rate that was typed but not confirmed has not been tuned to, so then it starts over instead. */
static void accept(MsTuneDialog *self)
{
    ms_profile_chooser_take_typed(self->rate);
    if (self->usable == 0)
        return;
    stop(self);
    g_signal_emit(self, accepted_signal, 0);
    gtk_window_close(GTK_WINDOW(self));
}

static MsTuneDialog *start(MsTuneDialog *self, GPtrArray *levels)
{
    self->levels = g_ptr_array_ref(levels);
    for (guint i = 0; i < levels->len; i++)
        g_ptr_array_add(self->originals, g_bytes_ref(((MsPackLevel *)levels->pdata[i])->shared));
    tune_next(self);
    return self;
}

MsTuneDialog *ms_tune_dialog_new(MsPackLevel *level, double rate, const char *title,
                                 const char *verb)
{
    MsTuneDialog *self =
        g_object_new(MS_TYPE_TUNE_DIALOG, "title", title, "default-height", 430, NULL);
    ms_profile_chooser_make_flat(self->rate, rate);
    gtk_button_set_label(self->accept, verb);
    g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(levels, g_object_ref(level));
    return start(self, levels);
}

MsTuneDialog *ms_tune_dialog_new_for_targets(GPtrArray *levels)
{
    MsTuneDialog *self = g_object_new(MS_TYPE_TUNE_DIALOG, "title", _("Tune to Targets"), NULL);
    self->is_for_targets = true;
    gtk_widget_set_visible(GTK_WIDGET(self->rate), FALSE);
    return start(self, levels);
}

const GPtrArray *ms_tune_dialog_get_levels(MsTuneDialog *self)
{
    return self->levels;
}

MsTuned *ms_tune_dialog_take_result(MsTuneDialog *self, guint index)
{
    bool has_one = index < self->results->len && is_usable(self, self->results->pdata[index]) &&
                   !g_hash_table_contains(self->refused, self->results->pdata[index]);
    return has_one ? g_steal_pointer(&self->results->pdata[index]) : NULL;
}

static void ms_tune_dialog_dispose(GObject *object)
{
    MsTuneDialog *self = MS_TUNE_DIALOG(object);
    stop(self);
    g_clear_pointer(&self->levels, g_ptr_array_unref);
    g_clear_pointer(&self->originals, g_ptr_array_unref);
    g_clear_pointer(&self->refused, g_hash_table_unref);
    g_clear_pointer(&self->results, g_ptr_array_unref);
    G_OBJECT_CLASS(ms_tune_dialog_parent_class)->dispose(object);
}

static void ms_tune_dialog_class_init(MsTuneDialogClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_tune_dialog_dispose;
    accepted_signal = g_signal_new("accepted", MS_TYPE_TUNE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(MS_TYPE_PROFILE_CHOOSER);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/shaping/tune_dialog.ui");
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, rate);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, limit);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, goals);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, colors);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, board);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, seeds);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, rows);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, accept);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, status);
    gtk_widget_class_bind_template_child(widget, MsTuneDialog, spinner);
    gtk_widget_class_bind_template_callback(widget, start_over);
    gtk_widget_class_bind_template_callback(widget, accept);
    gtk_widget_class_add_binding_action(widget, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ms_tune_dialog_init(MsTuneDialog *self)
{
    self->originals = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    self->results = g_ptr_array_new_with_free_func((GDestroyNotify)ms_tuned_free);
    self->refused = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}
