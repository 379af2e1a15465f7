/* The page of an empty window: ways to start, recent packs and the samples. */
#include "editor/pack/welcome.h"

#include "core/text.h"
#include "editor/figures/thing_icon.h"
#include "editor/installation.h"
#include "editor/pack/recent.h"
#include "editor/pack/samples.h"
#include "editor/widgets.h"

enum {
    MOST_SHOWN = 4,
    GEM_SIZE = 56
};

struct _MsWelcome {
    AdwBin parent;
    GtkBox *gems;
    AdwActionRow *samples;
    GtkWidget *samples_list, *recent_group;
    GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE(MsWelcome, ms_welcome, ADW_TYPE_BIN)

static char *describe_place(const char *path)
{
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *within = g_file_get_relative_path(home, file);
    g_autofree char *place = within ? g_build_filename("~", within, NULL) : g_strdup(path);
    return g_filename_display_name(place);
}

static GtkWidget *new_recent_row(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *place = describe_place(path);
    gboolean is_pack = g_file_test(path, G_FILE_TEST_IS_DIR);

    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
    g_object_set(row, "title", name, "subtitle", place, "icon-name",
                 is_pack ? "folder-symbolic" : "view-grid-symbolic", NULL);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row), g_variant_new_bytestring(path));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-path");
    return GTK_WIDGET(row);
}

static void list_recent(MsWelcome *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->recent, 0));)
        gtk_list_box_remove(self->recent, GTK_WIDGET(row));
    g_auto(GStrv) paths = ms_recent_list();
    for (int i = 0; i < MOST_SHOWN && paths[i]; i++)
        gtk_list_box_append(self->recent, new_recent_row(paths[i]));
    gtk_widget_set_visible(self->recent_group, paths[0] != NULL);
}

static void open_samples(MsWelcome *self)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *folder = ms_samples_prepare(&error);
    if (folder)
        gtk_widget_activate_action_variant(GTK_WIDGET(self), "win.open-path",
                                           g_variant_new_bytestring(folder));
    ms_report_error(GTK_WIDGET(self), _("Could Not Copy the Samples"), error);
}

static void ms_welcome_dispose(GObject *object)
{
    gtk_widget_dispose_template(GTK_WIDGET(object), MS_TYPE_WELCOME);
    G_OBJECT_CLASS(ms_welcome_parent_class)->dispose(object);
}

static void ms_welcome_class_init(MsWelcomeClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ms_welcome_dispose;
    gtk_widget_class_set_template_from_resource(widget, "/org/matchsmith/Editor/pack/welcome.ui");
    gtk_widget_class_bind_template_child(widget, MsWelcome, gems);
    gtk_widget_class_bind_template_child(widget, MsWelcome, samples);
    gtk_widget_class_bind_template_child(widget, MsWelcome, samples_list);
    gtk_widget_class_bind_template_child(widget, MsWelcome, recent_group);
    gtk_widget_class_bind_template_child(widget, MsWelcome, recent);
    gtk_widget_class_bind_template_callback(widget, list_recent);
    gtk_widget_class_bind_template_callback(widget, open_samples);
    gtk_widget_class_set_css_name(widget, "welcome");
}

static void ms_welcome_init(MsWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < MS_DEFAULT_COLORS; i++)
        gtk_box_append(self->gems, ms_thing_icon_new(NULL, ms_tile(MS_THING_RED + i), GEM_SIZE));
    gtk_widget_set_visible(self->samples_list, ms_samples_exist());
    adw_action_row_set_subtitle(self->samples, ms_runs_from_build_folder()
                                                   ? _("A pack to play and take apart")
                                                   : _("Your own copy, to play and take apart"));
}
