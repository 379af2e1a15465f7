/* People's win rate on the level that is shown. */
#include "editor/records/people_row.h"

#include "analysis/statistics.h"
#include "core/text.h"
#include "editor/records/attempt_list.h"
#include "editor/widgets.h"

struct _MsPeopleRow {
    AdwBin parent;
    GtkLabel *win_rate, *title, *interval;
    GtkMenuButton *button;
    MsAttemptList *list;
    MsPeople *people;
};

G_DEFINE_FINAL_TYPE(MsPeopleRow, ms_people_row, ADW_TYPE_BIN)

static guint attempt_chosen_signal;

static MsPackLevel *shown_level(MsPeopleRow *self)
{
    return ms_pack_get_current(ms_people_get_pack(self->people));
}

static void show_rate(MsPeopleRow *self, MsPeopleScore tally)
{
    if (tally.attempts == 0) {
        ms_label_print(self->win_rate, "–");
        ms_label_print(self->interval, "%s", _("No attempts on the level as it is"));
        return;
    }
    MsInterval interval = ms_wilson_interval(tally.wins, tally.attempts);
    ms_label_print(self->win_rate, _("%d%%"), ms_percent(ms_ratio(tally.wins, tally.attempts)));
    ms_label_print(self->interval,
                   PLURAL("%d–%d%% in %d attempt", "%d–%d%% in %d attempts", tally.attempts),
                   ms_percent(interval.low), ms_percent(interval.high), tally.attempts);
}

static void show_set_apart(MsPeopleRow *self, const MsLevelAttempts *attempts)
{
    int apart = (int)(attempts->changed->len + attempts->broken->len);
    if (apart > 0)
        ms_label_print(self->title, PLURAL("People, %d set apart", "People, %d set apart", apart),
                       apart);
    else
        ms_label_print(self->title, "%s", _("People"));
    int listed = apart + (int)attempts->current->len + ms_people_count_unmatched(self->people);
    gtk_widget_set_sensitive(GTK_WIDGET(self->button), listed > 0);
}

static void refresh(MsPeopleRow *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), ms_people_has_records(self->people));
    MsPackLevel *level = ms_people_has_records(self->people) ? shown_level(self) : NULL;
    if (!level)
        return;
    show_rate(self, level->people);
    const MsLevelAttempts *attempts = ms_people_get_attempts(self->people, level);
    if (attempts)
        show_set_apart(self, attempts);
}

static void fill_list(GtkMenuButton *button G_GNUC_UNUSED, gpointer data)
{
    MsPeopleRow *self = data;
    MsPackLevel *level = shown_level(self);
    const MsLevelAttempts *attempts = ms_people_get_attempts(self->people, level);
    if (attempts && level && level->level)
        ms_attempt_list_fill(self->list, attempts, level->level->mode,
                             ms_people_count_unmatched(self->people));
}

static void on_sorted(MsPeopleRow *self)
{
    refresh(self);
    if (gtk_widget_get_visible(GTK_WIDGET(self->list)))
        fill_list(self->button, self);
}

static void pass_on(MsPeopleRow *self, const MsAttempt *attempt)
{
    g_signal_emit(self, attempt_chosen_signal, 0, attempt);
}

GtkWidget *ms_people_row_new(MsPeople *people)
{
    MsPeopleRow *self = g_object_new(MS_TYPE_PEOPLE_ROW, NULL);
    self->people = g_object_ref(people);
    g_signal_connect_object(people, "sorted", G_CALLBACK(on_sorted), self, G_CONNECT_SWAPPED);
    ms_pack_follow(ms_people_get_pack(people), G_CALLBACK(refresh), self);
    return GTK_WIDGET(self);
}

static void ms_people_row_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_PEOPLE_ROW);
    G_OBJECT_CLASS(ms_people_row_parent_class)->dispose(object);
}

static void ms_people_row_finalize(GObject *object)
{
    g_object_unref(MS_PEOPLE_ROW(object)->people);
    G_OBJECT_CLASS(ms_people_row_parent_class)->finalize(object);
}

static void ms_people_row_class_init(MsPeopleRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_people_row_dispose;
    G_OBJECT_CLASS(class)->finalize = ms_people_row_finalize;
    attempt_chosen_signal = g_signal_new("attempt-chosen", MS_TYPE_PEOPLE_ROW, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(MS_TYPE_ATTEMPT_LIST);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/records/people_row.ui");
    gtk_widget_class_bind_template_child(widget, MsPeopleRow, win_rate);
    gtk_widget_class_bind_template_child(widget, MsPeopleRow, title);
    gtk_widget_class_bind_template_child(widget, MsPeopleRow, interval);
    gtk_widget_class_bind_template_child(widget, MsPeopleRow, button);
    gtk_widget_class_bind_template_child(widget, MsPeopleRow, list);
    gtk_widget_class_bind_template_callback(widget, pass_on);
}

static void ms_people_row_init(MsPeopleRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->button, fill_list, self, NULL);
}
