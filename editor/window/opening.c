/* Opening levels and folders, and the drafts that an earlier run left. */
#include "core/text.h"
#include "editor/installation.h"
#include "editor/pack/recent.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"
#include "files/kind.h"

void ms_window_open(MsWindow *self, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    g_autoptr(GError) error = NULL;
    MsFileKind kind = path ? ms_file_kind(path) : MS_FILE_LEVEL;
    if (kind == MS_FILE_RECORDS) {
        ms_people_open(self->people, path);
        return;
    }
    if (path && ms_workspace_open(self->workspace, path, &error)) {
        ms_recent_add(path);
        if (kind == MS_FILE_KIT)
            gtk_toggle_button_set_active(self->kit_button, TRUE);
        return;
    }
    ms_show_error(GTK_WIDGET(self), _("Could Not Open"),
                  error ? error->message : _("Only local files can be opened."));
}

void ms_window_open_or_start(MsWindow *self, GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (path && ms_workspace_start(self->workspace, MS_MODE_SWAP, path))
        ms_window_notify(self, _("This is a new level. Saving creates its file."));
    ms_window_open(self, file);
}

static bool is_picture(const char *path)
{
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && g_ascii_strcasecmp(dot, ".png") == 0;
}

static gboolean on_drop(MsWindow *self, const GValue *value, double x, double y)
{
    g_autoptr(GSList) files = gdk_file_list_get_files(g_value_get_boxed(value));
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    for (const GSList *file = files; file; file = file->next) {
        const char *path = g_file_peek_path(file->data);
        if (!is_picture(path))
            ms_window_open(self, file->data);
        else if (!ms_kit_page_take_picture(self->kit_page, target, path))
            ms_window_notify(self, _("To use a picture, drop it on a thing on the Kit page"));
    }
    return files != NULL;
}

void ms_window_accept_drops(MsWindow *self)
{
    /* Files are accepted only as copies. After a move, the program that they came from would delete
     * them. */
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    /* The window takes the drop before any field under the pointer, which would take the path for
     * typing. */
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(target), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

static void on_chosen_to_open(MsWindow *self, int response)
{
    g_autoptr(GFile) file = ms_window_take_chosen(self, response);
    if (file)
        ms_window_open(self, file);
}

void ms_window_choose_and_open(MsWindow *self, GtkFileChooserAction action)
{
    const char *title = action == GTK_FILE_CHOOSER_ACTION_OPEN ? _("Open Level") : _("Open Folder");
    ms_window_choose(self, action, title, on_chosen_to_open);
}

static void on_damage_answered(MsWindow *self, const char *response)
{
    if (g_str_equal(response, "discard"))
        ms_drafts_discard_orphans(self->drafts, MS_ORPHANS_DAMAGED);
}

static void report_damaged_drafts(MsWindow *self)
{
    g_auto(GStrv) names = ms_drafts_list_orphans(self->drafts, MS_ORPHANS_DAMAGED);
    if (!names[0])
        return;
    g_autofree char *path = ms_dup_state_path("drafts");
    g_autofree char *folder = g_filename_display_name(path);
    g_autofree char *text = g_strdup_printf(_("The drafts of these levels are damaged, or come "
                                              "from a later version. They are text files in %s."),
                                            folder);
    ms_window_ask(self, &(MsQuestion){
                            .heading = _("Could Not Restore Unsaved Edits"),
                            .text = text,
                            .levels = names,
                            .decline = _("_Keep"),
                            .answered = on_damage_answered,
                        });
}

static void on_drafts_answered(MsWindow *self, const char *response)
{
    if (g_str_equal(response, "accept"))
        ms_drafts_restore_orphans(self->drafts);
    else if (g_str_equal(response, "discard"))
        ms_drafts_discard_orphans(self->drafts, MS_ORPHANS_WHOLE);
    report_damaged_drafts(self);
}

void ms_window_offer_drafts(MsWindow *self)
{
    g_auto(GStrv) names = ms_drafts_list_orphans(self->drafts, MS_ORPHANS_WHOLE);
    if (!names[0]) {
        report_damaged_drafts(self);
        return;
    }
    ms_window_ask(
        self,
        &(MsQuestion){
            .heading = _("Restore Unsaved Edits?"),
            .text = _("Matchsmith ended before these edits were saved. Restoring changes no file."),
            .levels = names,
            .decline = _("_Not Now"),
            .accept = _("_Restore"),
            .answered = on_drafts_answered,
        });
}
