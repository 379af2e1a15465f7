/* A row for each measured edit, the best first.
 *
 * A row must not move while someone aims at it. So while the pointer or the focus is in the list,
 * new rows join at its end, and take their places once both have left. GTK tells
 * nothing of a pointer that rests, so the list is given the room that its rows will take. */
#include "editor/explain/remedy_list.h"

#include "core/text.h"
#include "editor/widgets.h"

struct _MsRemedyList {
    AdwBin parent;
    GtkListBox *list;
    MsExplainer *explainer;
    int count, ranked; /* the rows, and how many of the earliest are in order of merit */
    bool has_pointer;
    int hovered, focused; /* indexes of remedies, or -1 */
};

G_DEFINE_FINAL_TYPE(MsRemedyList, ms_remedy_list, ADW_TYPE_BIN)

static int index_of(gpointer row)
{
    return row ? GPOINTER_TO_INT(g_object_get_data(row, "index")) : -1;
}

/* NULL too for a row that is on its way out. */
static const MsRemedy *remedy_at(MsRemedyList *self, int index)
{
    const GPtrArray *remedies = ms_explainer_get_remedies(self->explainer);
    return index >= 0 && index < (int)remedies->len ? remedies->pdata[index] : NULL;
}

static int compare_rows(GtkListBoxRow *one, GtkListBoxRow *other, gpointer data)
{
    MsRemedyList *self = data;
    int first = index_of(one), second = index_of(other);
    bool by_merit = MAX(first, second) < self->ranked && remedy_at(self, MAX(first, second));
    int order = by_merit ? ms_remedy_compare(remedy_at(self, first), remedy_at(self, second)) : 0;
    return order != 0 ? order : first - second;
}

static void follow_aim(MsRemedyList *self)
{
    if (!self->explainer)
        return;
    int aimed = self->hovered >= 0 ? self->hovered : self->focused;
    ms_explainer_point_at(self->explainer, remedy_at(self, aimed));
    if (self->has_pointer || self->focused >= 0 || self->ranked == self->count)
        return;
    self->ranked = self->count;
    gtk_list_box_invalidate_sort(self->list);
}

static void on_motion(MsRemedyList *self, double x G_GNUC_UNUSED, double y)
{
    self->has_pointer = true;
    self->hovered = index_of(gtk_list_box_get_row_at_y(self->list, (int)y));
    follow_aim(self);
}

static void on_leave(MsRemedyList *self)
{
    self->has_pointer = false;
    self->hovered = -1;
    follow_aim(self);
}

/* The keyboard takes over from a pointer that rests on another row. */
static void on_focus(MsRemedyList *self, GParamSpec *spec G_GNUC_UNUSED, GtkWidget *row)
{
    if (!gtk_widget_has_focus(row))
        return;
    self->focused = index_of(row);
    self->hovered = -1;
    follow_aim(self);
}

static void on_focus_left(MsRemedyList *self)
{
    self->focused = -1;
    follow_aim(self);
}

static void on_activated(MsRemedyList *self, GtkListBoxRow *row)
{
    const MsRemedy *remedy = remedy_at(self, index_of(row));
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-board", NULL);
    ms_explainer_apply(self->explainer, remedy);
}

static GtkWidget *new_label(const char *text, float xalign, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", xalign, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

static GtkWidget *new_column(GtkWidget *top, const char *caption, float xalign)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                  GTK_ALIGN_CENTER, NULL);
    gtk_box_append(column, top);
    if (caption) {
        GtkWidget *label = new_label(caption, xalign, "caption");
        gtk_widget_add_css_class(label, "dim-label");
        gtk_box_append(column, label);
    }
    return GTK_WIDGET(column);
}

static GtkWidget *new_row(const MsDiagnosis *diagnosis, const MsRemedy *remedy)
{
    int percent = ms_percent(remedy->showing.rate.value);
    int points = percent - ms_percent(ms_difficulty_rate(diagnosis->difficulty).value);
    g_autofree char *what = ms_tweak_describe(&remedy->tweak, diagnosis->level);
    g_autofree char *instead = ms_remedy_describe_yardstick(remedy);
    g_autofree char *rate = g_strdup_printf(_("%d%%"), percent);
    g_autofree char *interval = ms_remedy_describe_interval(remedy);
    g_autofree char *change = g_strdup_printf("%s%d", points < 0 ? "−" : "+", ABS(points));
    /* Translators: an edit, the win rate after it, and that rate's interval. */
    g_autofree char *name = g_strdup_printf(_("%s: %s win (%s)"), what, rate, interval);

    GtkWidget *words = new_label(what, 0, NULL);
    g_object_set(words, "hexpand", TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                 "max-width-chars", 1, NULL);
    GtkWidget *figures = new_column(new_label(rate, 1, "heading"), interval, 1);
    gtk_widget_set_size_request(figures, 58, -1);
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_box_append(content, new_column(words, instead, 0));
    if (!instead)
        gtk_box_append(content, new_label(change, 1, "accent"));
    gtk_box_append(content, figures);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, NULL);
    ms_set_accessible_name(row, name);
    return row;
}

static void clear(MsRemedyList *self)
{
    self->count = self->ranked = 0;
    self->hovered = self->focused = -1;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
}

static void add_newest(MsRemedyList *self)
{
    int index = self->count++;
    GtkWidget *row = new_row(ms_explainer_get_diagnosis(self->explainer), remedy_at(self, index));
    g_object_set_data(G_OBJECT(row), "index", GINT_TO_POINTER(index));
    g_signal_connect_swapped(row, "notify::has-focus", G_CALLBACK(on_focus), self);
    gtk_list_box_append(self->list, row);
    follow_aim(self);
}

void ms_remedy_list_set_explainer(MsRemedyList *self, MsExplainer *explainer)
{
    self->explainer = g_object_ref(explainer);
    g_signal_connect_object(explainer, "restarted", G_CALLBACK(clear), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(explainer, "remedy-found", G_CALLBACK(add_newest), self,
                            G_CONNECT_SWAPPED);
}

static void ms_remedy_list_dispose(GObject *object)
{
    MsRemedyList *self = MS_REMEDY_LIST(object);
    if (self->explainer)
        g_signal_handlers_disconnect_by_data(self->explainer, self);
    g_clear_object(&self->explainer);
    G_OBJECT_CLASS(ms_remedy_list_parent_class)->dispose(object);
}

static void ms_remedy_list_class_init(MsRemedyListClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_remedy_list_dispose;
}

static void ms_remedy_list_init(MsRemedyList *self)
{
    self->hovered = self->focused = -1;
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    ms_set_accessible_name(self->list, _("Edits"));
    gtk_list_box_set_sort_func(self->list, compare_rows, self, NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    g_signal_connect(self, "unmap", G_CALLBACK(on_leave), NULL);
}
