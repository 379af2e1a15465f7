/* The window's Overview page, which takes the place of the level and the sidebar. */
#include "core/text.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"
#include "files/replace.h"

bool ms_window_shows_overview(MsWindow *self)
{
    return gtk_toggle_button_get_active(self->overview_button) && self->overview;
}

void ms_window_leave_overview(MsWindow *self)
{
    gtk_toggle_button_set_active(self->overview_button, FALSE);
}

static gboolean focus_opened_level(gpointer window)
{
    MsWindow *self = window;
    if (gtk_widget_get_mapped(window) && !ms_window_shows_overview(self))
        ms_window_focus_board(self);
    return G_SOURCE_REMOVE;
}

/* A row takes the focus after its double click has been handled, even out of sight. */
static void on_level_opened(MsWindow *self)
{
    ms_window_leave_overview(self);
    g_idle_add_full(G_PRIORITY_HIGH, focus_opened_level, g_object_ref(self), g_object_unref);
}

/* It is made when it is first wanted, so that a level opens no later for it. */
static void make_overview(MsWindow *self)
{
    self->overview = MS_OVERVIEW(ms_overview_new(self->pack_history));
    gtk_stack_add_named(self->pages, GTK_WIDGET(self->overview), "overview");
    g_signal_connect_object(self->overview, "level-opened", G_CALLBACK(on_level_opened), self,
                            G_CONNECT_SWAPPED);
}

void ms_window_toggle_overview(MsWindow *self)
{
    bool opens = gtk_toggle_button_get_active(self->overview_button);
    if (opens && !ms_workspace_get_folder(self->workspace)) {
        ms_window_leave_overview(self);
        return;
    }
    if (opens && !self->overview)
        make_overview(self);
    ms_window_update(self);
    if (opens)
        ms_overview_enter(self->overview);
}

static void on_chosen(MsWindow *self, int response)
{
    g_autoptr(GFile) file = ms_window_take_chosen(self, response);
    if (!file)
        return;
    g_autofree char *csv = ms_level_list_write_csv(ms_overview_get_levels(self->overview));
    g_autoptr(GError) error = NULL;
    if (!g_file_peek_path(file))
        ms_show_error(GTK_WIDGET(self), _("Could Not Export"), _("Only local files can be saved."));
    else if (ms_file_replace(g_file_peek_path(file), csv, strlen(csv), &error))
        ms_window_show_notice(
            self, &(MsNotice){.text = _("Exported the table"),
                              .button = _("_Open"),
                              .action = "win.launch",
                              .target = g_variant_new_bytestring(g_file_peek_path(file))});
    ms_report_error(GTK_WIDGET(self), _("Could Not Export"), error);
}

void ms_window_export_table(MsWindow *self)
{
    GtkFileChooser *chooser = ms_window_new_export_chooser(
        self, _("Export the Table"), ms_workspace_get_folder(self->workspace), ".csv");
    ms_window_show_chooser(self, chooser, on_chosen);
}
