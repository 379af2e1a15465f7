/* The popover that lists a level's attempts. */
#include "editor/records/attempt_list.h"

#include "core/text.h"
#include "editor/phrases.h"

/* An attempt, or else a heading. */
typedef struct {
    MsAttempt *attempt;
    bool counts;
    char *heading;
} Line;

struct _MsAttemptList {
    GtkPopover parent;
    GtkLabel *notes;
    GtkWidget *scroller;
    GtkStringList *places; /* an empty text for each line, since a list needs objects */
    GArray *lines;
    MsMode mode;
};

G_DEFINE_FINAL_TYPE(MsAttemptList, ms_attempt_list, GTK_TYPE_POPOVER)

static guint chosen_signal;

static void clear_line(gpointer data)
{
    Line *line = data;
    g_clear_pointer(&line->attempt, ms_attempt_unref);
    g_free(line->heading);
}

static int compare_latest_first(gconstpointer left, gconstpointer right)
{
    const MsAttempt *a = *(MsAttempt *const *)left, *b = *(MsAttempt *const *)right;
    return (a->started < b->started) - (a->started > b->started);
}

/* Attempts under a heading are set apart. */
static void add_lines(MsAttemptList *self, const GPtrArray *attempts, const char *heading)
{
    if (heading && attempts->len > 0) {
        Line line = {.heading = g_strdup(heading)};
        g_array_append_val(self->lines, line);
    }
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    g_ptr_array_extend(sorted, (GPtrArray *)attempts, NULL, NULL);
    g_ptr_array_sort(sorted, compare_latest_first);
    for (guint i = 0; i < sorted->len; i++) {
        Line line = {ms_attempt_ref(sorted->pdata[i]), heading == NULL, NULL};
        g_array_append_val(self->lines, line);
    }
}

static void show_notes(MsAttemptList *self, const MsLevelAttempts *attempts, int unmatched)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    if (attempts->quits > 0)
        g_string_append_printf(
            notes,
            PLURAL("%d quit counts as a loss.\n", "%d quits count as losses.\n", attempts->quits),
            attempts->quits);
    if (attempts->boosted_wins > 0)
        g_string_append_printf(notes,
                               PLURAL("%d win took boosters, which no bot uses.\n",
                                      "%d wins took boosters, which no bot uses.\n",
                                      attempts->boosted_wins),
                               attempts->boosted_wins);
    if (unmatched > 0)
        g_string_append_printf(notes,
                               PLURAL("%d attempt belongs to no open level.\n",
                                      "%d attempts belong to no open level.\n", unmatched),
                               unmatched);
    gtk_widget_set_visible(GTK_WIDGET(self->notes), notes->len > 0);
    gtk_label_set_text(self->notes, g_strchomp(notes->str));
}

void ms_attempt_list_fill(MsAttemptList *self, const MsLevelAttempts *attempts, MsMode mode,
                          int unmatched)
{
    gtk_string_list_splice(self->places, 0, self->lines->len, NULL);
    g_array_set_size(self->lines, 0);
    self->mode = mode;
    add_lines(self, attempts->current, NULL);
    add_lines(self, attempts->changed, _("Not counted: the level has changed since"));
    add_lines(self, attempts->broken, _("Not counted: the moves do not lead to the result"));
    g_autofree const char **blanks = g_new0(const char *, self->lines->len + 1);
    for (guint i = 0; i < self->lines->len; i++)
        blanks[i] = "";
    gtk_string_list_splice(self->places, 0, 0, blanks);
    gtk_widget_set_visible(self->scroller, self->lines->len > 0);
    show_notes(self, attempts, unmatched);
}

static char *describe_result(const Line *line, MsMode mode)
{
    static const char *const results[MS_ATTEMPT_RESULT_COUNT] = {[MS_ATTEMPT_WON] = N_("Won"),
                                                                 [MS_ATTEMPT_LOST] = N_("Lost"),
                                                                 [MS_ATTEMPT_QUIT] = N_("Gave up")};
    const char *result = _(results[line->attempt->result]);
    if (!line->counts)
        return g_strdup(result);
    int turns = ms_attempt_turns(line->attempt);
    g_autofree char *unit = ms_phrase(mode, MS_PHRASE_UNIT, turns, 0);
    /* Translators: a result, a count, and "moves" or "pieces". */
    return g_strdup_printf(_("%s after %d %s"), result, turns, unit);
}

static char *describe_details(const MsAttempt *attempt)
{
    g_autoptr(GDateTime) start = g_date_time_new_from_unix_local(attempt->started / G_USEC_PER_SEC);
    /* Translators: when an attempt began, in the codes of g_date_time_format.
     * xgettext:no-c-format */
    g_autofree char *when = start ? g_date_time_format(start, _("%-d %b, %H:%M")) : NULL;
    int64_t seconds = attempt->milliseconds / 1000;
    GString *details = g_string_new(when);
    /* Translators: minutes and seconds, after the date. */
    g_string_append_printf(details, _(" · %ld min %02d s · seed %lu"), (long)(seconds / 60),
                           (int)(seconds % 60), (unsigned long)attempt->seed);
    int boosters = ms_attempt_count(attempt).boosters;
    if (boosters > 0)
        g_string_append_printf(details, PLURAL(" · %d booster", " · %d boosters", boosters),
                               boosters);
    return g_string_free(details, FALSE);
}

static void set_up_row(MsAttemptList *self G_GNUC_UNUSED, GtkListItem *item)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (int i = 0; i < 2; i++)
        gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, NULL));
    gtk_widget_set_css_classes(gtk_widget_get_last_child(box),
                               (const char *[]){"caption", "dim-label", NULL});
    gtk_list_item_set_child(item, box);
}

static void bind_row(MsAttemptList *self, GtkListItem *item)
{
    const Line *line = &g_array_index(self->lines, Line, gtk_list_item_get_position(item));
    GtkWidget *title = gtk_widget_get_first_child(gtk_list_item_get_child(item));
    GtkWidget *caption = gtk_widget_get_next_sibling(title);
    g_autofree char *result = line->attempt ? describe_result(line, self->mode) : NULL;
    g_autofree char *details = line->attempt ? describe_details(line->attempt) : NULL;
    const char *style = !line->attempt ? "heading" : line->counts ? NULL : "dim-label";
    gtk_label_set_text(GTK_LABEL(title), result ? result : line->heading);
    gtk_widget_set_css_classes(title, (const char *[]){style, NULL});
    gtk_label_set_text(GTK_LABEL(caption), details ? details : "");
    gtk_widget_set_visible(caption, details != NULL);
    gtk_list_item_set_activatable(item, line->counts);
}

static void choose(MsAttemptList *self, guint position)
{
    const Line *line = &g_array_index(self->lines, Line, position);
    if (!line->counts)
        return;
    g_autoptr(MsAttempt) attempt = ms_attempt_ref(line->attempt);
    gtk_popover_popdown(GTK_POPOVER(self));
    g_signal_emit(self, chosen_signal, 0, attempt);
}

static void ms_attempt_list_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_ATTEMPT_LIST);
    G_OBJECT_CLASS(ms_attempt_list_parent_class)->dispose(object);
}

static void ms_attempt_list_finalize(GObject *object)
{
    g_array_unref(MS_ATTEMPT_LIST(object)->lines);
    G_OBJECT_CLASS(ms_attempt_list_parent_class)->finalize(object);
}

static void ms_attempt_list_class_init(MsAttemptListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_attempt_list_dispose;
    G_OBJECT_CLASS(class)->finalize = ms_attempt_list_finalize;
    chosen_signal = g_signal_new("chosen", MS_TYPE_ATTEMPT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/records/attempt_list.ui");
    gtk_widget_class_bind_template_child(widget, MsAttemptList, notes);
    gtk_widget_class_bind_template_child(widget, MsAttemptList, scroller);
    gtk_widget_class_bind_template_child(widget, MsAttemptList, places);
    gtk_widget_class_bind_template_callback(widget, set_up_row);
    gtk_widget_class_bind_template_callback(widget, bind_row);
    gtk_widget_class_bind_template_callback(widget, choose);
}

static void ms_attempt_list_init(MsAttemptList *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(self->lines, clear_line);
    gtk_widget_init_template(GTK_WIDGET(self));
}
