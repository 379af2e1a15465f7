/* A popover that lists solvable seeds with their win rates. It tries them in rising order, one at a
 * time, so a level always gets the same list. */
#include "editor/inspector/seed_finder.h"

#include "core/text.h"
#include "editor/figures/bot_names.h"
#include "editor/inspector/layout.h"
#include "editor/judge/questions.h"
#include "editor/judge/standing.h"
#include "editor/widgets.h"

enum {
    SEEDS_A_BATCH = 24
};

struct _MsSeedFinder {
    GtkPopover parent;
    GtkBox *list;
    GtkLabel *whose, *progress;
    GtkWidget *more;

    MsForm *form;
    GCancellable *search;
    uint32_t seed; /* the last that was tried */
    int tried, wanted, found;
    gboolean adding;
};

G_DEFINE_FINAL_TYPE(MsSeedFinder, ms_seed_finder, GTK_TYPE_POPOVER)

static void add_seed(MsSeedFinder *self, GtkWidget *row)
{
    uint32_t seed = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(row), "seed"));
    self->adding = TRUE;
    ms_form_set(self->form, (MsSetting){MS_SETTING_NEW_SEED, 0}, seed);
    self->adding = FALSE;
    if (ms_level_find_seed(ms_form_get_level(self->form), seed) >= 0)
        gtk_image_set_from_icon_name(g_object_get_data(G_OBJECT(row), "sign"),
                                     "object-select-symbolic");
}

static GtkWidget *new_rate(const MsLevel *level, double rate)
{
    int percent = ms_percent(rate);
    g_autofree char *text = g_strdup_printf(_("%d%%"), percent);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "width-chars", 5, "xalign", 1.0,
                                    "css-classes", (const char *[]){"numeric", NULL}, NULL);
    if (level->has_target && percent >= level->target_low && percent <= level->target_high)
        gtk_widget_add_css_class(label, "success");
    return label;
}

static void list_seed(MsSeedFinder *self, const MsRate *result)
{
    double rate = result->value;
    g_autofree char *title = g_strdup_printf(_("Seed %u"), self->seed);
    g_autofree char *name =
        g_strdup_printf(_("Add seed %u, %d%% win"), self->seed, ms_percent(rate));
    GtkWidget *bar =
        g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", rate, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *sign = gtk_image_new_from_icon_name("list-add-symbolic");
    GtkWidget *content =
        MS_ROW(ms_layout_label(title), bar, new_rate(ms_form_get_level(self->form), rate), sign);

    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);
    ms_set_accessible_name(row, name);
    g_object_set_data(G_OBJECT(row), "seed", GUINT_TO_POINTER(self->seed));
    g_object_set_data(G_OBJECT(row), "sign", sign);
    g_signal_connect_swapped(row, "clicked", G_CALLBACK(add_seed), self);
    gtk_box_append(self->list, row);
    self->found++;
}

static void try_next(MsSeedFinder *self);

static void take_result(gpointer result, gpointer data)
{
    MsSeedFinder *self = data;
    if (result)
        list_seed(self, result);
    g_free(result);
    self->tried++;
    try_next(self);
}

static void try_next(MsSeedFinder *self)
{
    const MsLevel *level = ms_form_get_level(self->form);
    if (level && !ms_check_bot(level, ms_level_bot(level), NULL)) {
        gtk_label_set_text(self->progress, _("Mend the errors first"));
        gtk_widget_set_sensitive(self->more, FALSE);
        return;
    }
    gboolean searching = level && self->tried < self->wanted;
    g_autofree char *progress =
        g_strdup_printf(_("%d of %d proved solvable"), self->found, self->tried);
    gtk_label_set_text(self->progress, self->tried > 0 ? progress : _("Searching…"));
    gtk_widget_set_sensitive(self->more, !searching);
    if (!searching)
        return;
    do
        self->seed++;
    while (ms_level_find_seed(level, self->seed) >= 0);
    ms_job_try_seed(level, self->seed, self->search, take_result, self);
}

static void find_more(MsSeedFinder *self)
{
    self->wanted += SEEDS_A_BATCH;
    try_next(self);
}

static void stop(MsSeedFinder *self)
{
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
}

static void start(MsSeedFinder *self)
{
    stop(self);
    ms_box_clear(self->list);
    const MsLevel *level = ms_form_get_level(self->form);
    g_autofree char *whose = level ? ms_bot_title(ms_level_bot(level)) : g_strdup("");
    gtk_label_set_text(self->whose, whose);
    self->search = g_cancellable_new();
    self->seed = self->tried = self->wanted = self->found = 0;
    find_more(self);
}

/* Adding a seed leaves the other seeds' results true. No other edit does. */
static void follow_level(MsSeedFinder *self)
{
    if (self->search && !self->adding)
        start(self);
}

void ms_seed_finder_follow(MsSeedFinder *self, MsForm *form)
{
    g_set_object(&self->form, form);
    g_signal_connect_object(form, "show", G_CALLBACK(follow_level), self, G_CONNECT_SWAPPED);
}

static void ms_seed_finder_dispose(GObject *object)
{
    stop(MS_SEED_FINDER(object));
    g_clear_object(&MS_SEED_FINDER(object)->form);
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_SEED_FINDER);
    G_OBJECT_CLASS(ms_seed_finder_parent_class)->dispose(object);
}

static void ms_seed_finder_class_init(MsSeedFinderClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_seed_finder_dispose;

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/inspector/seed_finder.ui");
    gtk_widget_class_bind_template_child(widget, MsSeedFinder, list);
    gtk_widget_class_bind_template_child(widget, MsSeedFinder, whose);
    gtk_widget_class_bind_template_child(widget, MsSeedFinder, progress);
    gtk_widget_class_bind_template_child(widget, MsSeedFinder, more);
    gtk_widget_class_bind_template_callback(widget, start);
    gtk_widget_class_bind_template_callback(widget, stop);
    gtk_widget_class_bind_template_callback(widget, find_more);
}

static void ms_seed_finder_init(MsSeedFinder *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
