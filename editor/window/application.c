/* The command line, the style sheets, the accelerators, and the end of the program. */
#include "editor/window/application.h"

#include <glib-unix.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/text.h"
#include "editor/keyboard.h"
#include "editor/window/window.h"

#define RESOURCES "/org/matchsmith/Editor/"

struct _MsApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(MsApplication, ms_application, ADW_TYPE_APPLICATION)

static const struct {
    const char *action, *keys[3];
} accelerators[] = {
    {"win.new", {"<Control>n"}},
    {"win.open", {"<Control>o"}},
    {"win.open-folder", {"<Control><Shift>o"}},
    {"win.save", {"<Control>s"}},
    {"win.save-as", {"<Control><Shift>s"}},
    {"win.save-all", {"<Control><Alt>s"}},
    {"win.close-level", {"<Control>w"}},
    {"win.undo-by-key", {"<Control>z"}},
    {"win.redo-by-key", {"<Control><Shift>z", "<Control>y"}},
    {"win.sidebar", {"F9"}},
    {"win.overview", {"F4"}},
    {"win.tune", {"<Control>t"}},
    {"win.kit", {"<Control>k"}},
    {"win.explain", {"<Control>i"}},
    {"win.focus-board", {"<Control>b"}},
    {"win.focus-playtest", {"<Control>p"}},
    {"win.step-level(1)", {"<Control>Page_Down"}},
    {"win.step-level(-1)", {"<Control>Page_Up"}},
    {"win.search", {"<Control>f"}},
    {"win.quit", {"<Control>q"}},
};

MsApplication *ms_application_new(void)
{
    return g_object_new(MS_TYPE_APPLICATION, "application-id", MS_APPLICATION_ID, "flags",
                        G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_OPEN, NULL);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Each part of the window may bring a FOLDER/FOLDER.css. A later sheet wins over an earlier one
 * whatever their selectors, so they are loaded in a fixed order. */
static void load_styles(void)
{
    g_auto(GStrv) folders = g_resources_enumerate_children(RESOURCES, 0, NULL);
    qsort(folders, g_strv_length(folders), sizeof *folders, compare_names);
    for (char **folder = folders; *folder; folder++) {
        g_autofree char *path =
            g_strdup_printf(RESOURCES "%s%.*s.css", *folder, (int)strlen(*folder) - 1, *folder);
        if (!g_resources_get_info(path, 0, NULL, NULL, NULL))
            continue;
        g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
        gtk_css_provider_load_from_resource(style, path);
        gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                   GTK_STYLE_PROVIDER(style),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

/* Nobody is there to ask, so unsaved edits stay behind as drafts. */
static gboolean on_told_to_end(gpointer application)
{
    for (GList *windows; (windows = gtk_application_get_windows(application));)
        gtk_window_destroy(windows->data);
    return G_SOURCE_CONTINUE;
}

/* Whoever starts a program with a signal ignored, as nohup does, wants it to outlive that one. */
static void end_on_signal(GApplication *application, int number)
{
    struct sigaction inherited;
    if (sigaction(number, NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
        g_unix_signal_add(number, on_told_to_end, application);
}

/* Adding the application's icons queues a change of the icon theme. Left until the window is there,
 * it would have every widget styled and painted a second time. */
static void settle_icon_theme(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void startup(GApplication *application)
{
    g_set_application_name(_("Matchsmith"));
    G_APPLICATION_CLASS(ms_application_parent_class)->startup(application);
    gtk_window_set_default_icon_name(MS_APPLICATION_ID);
    load_styles();
    ms_extend_shortcuts_to_all_layouts();
    settle_icon_theme();
    for (size_t i = 0; i < G_N_ELEMENTS(accelerators); i++)
        gtk_application_set_accels_for_action(GTK_APPLICATION(application), accelerators[i].action,
                                              accelerators[i].keys);
    end_on_signal(application, SIGHUP);
    end_on_signal(application, SIGINT);
    end_on_signal(application, SIGTERM);
}

static void open_files(GApplication *application, GFile **files, int count,
                       const char *hint G_GNUC_UNUSED)
{
    MsWindow *window = ms_window_new(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(window));
    for (int i = 0; i < count; i++)
        ms_window_open_or_start(window, files[i]);
    ms_window_offer_drafts(window);
}

static void activate(GApplication *application)
{
    open_files(application, NULL, 0, "");
}

/* GApplication would take a file such as "world:1.json" for a URI. */
static gboolean local_command_line(GApplication *application, char ***arguments, int *status)
{
    for (char **argument = *arguments + 1; *argument; argument++)
        if (g_uri_peek_scheme(*argument) && !strstr(*argument, ":/")) {
            g_autofree char *name = *argument;
            *argument = g_build_filename(".", name, NULL);
        }
    return G_APPLICATION_CLASS(ms_application_parent_class)
        ->local_command_line(application, arguments, status);
}

static int handle_local_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    puts("matchsmith-editor " MS_VERSION);
    return 0;
}

static void ms_application_class_init(MsApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    application_class->startup = startup;
    application_class->activate = activate;
    application_class->open = open_files;
    application_class->local_command_line = local_command_line;
    application_class->handle_local_options = handle_local_options;
}

static void ms_application_init(MsApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application,
                                                      _("[LEVEL | FOLDER] [RECORDS…]"));
    g_application_set_option_context_summary(application,
                                             _("Paint, check and play match-3 levels."));
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
}
